/** Reads well-known binary, as GeoPackage, GeoParquet and PostGIS hold it. */
package org.flagstar.gis.internal.format.wkb;
