/** Reads and writes the feature layers of a GeoPackage, through SQLite. */
package org.flagstar.gis.internal.format.geopackage;
