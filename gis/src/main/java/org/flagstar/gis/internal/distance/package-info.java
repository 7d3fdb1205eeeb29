/**
 * Distance over the ground, on the ellipsoid itself, and the conversion of points to one coordinate system.
 *
 * <p>Whatever steers a site uses only arithmetic and {@code StrictMath}. GeographicLib uses {@code Math}, whose last
 * bits depend on the processor, so its geodesics serve only for the distances that are reported.
 */
package org.flagstar.gis.internal.distance;
