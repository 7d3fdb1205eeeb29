/** Excel workbooks: SpreadsheetML, as in ECMA-376. */
package org.flagstar.gis.internal.format.xlsx;
