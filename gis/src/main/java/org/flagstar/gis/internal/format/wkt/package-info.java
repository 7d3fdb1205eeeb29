/** Reads geometries in well-known text. */
package org.flagstar.gis.internal.format.wkt;
