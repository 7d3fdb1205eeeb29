/** Zip archives, which hold Shapefiles, workbooks and KMZ files. */
package org.flagstar.gis.internal.format.zip;
