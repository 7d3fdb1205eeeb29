/** GeoTIFF, as in OGC GeoTIFF 1.1, with the tags and the files beside it that GDAL adds. */
package org.flagstar.gis.internal.format.geotiff;
