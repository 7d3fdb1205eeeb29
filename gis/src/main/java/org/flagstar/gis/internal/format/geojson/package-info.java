/** Reads and writes GeoJSON, as a stream. */
package org.flagstar.gis.internal.format.geojson;
