/** What the formats that are XML share. */
package org.flagstar.gis.internal.format.xml;
