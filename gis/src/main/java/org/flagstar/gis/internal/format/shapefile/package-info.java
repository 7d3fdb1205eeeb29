/** Reads Shapefiles, side by side or in a zip archive. */
package org.flagstar.gis.internal.format.shapefile;
