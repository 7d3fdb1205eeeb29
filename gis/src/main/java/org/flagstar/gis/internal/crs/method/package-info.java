/**
 * The formulas of map projections, with the names and parameters that PROJ gives them. Not public API.
 *
 * <p>They steer the search wherever a projected region is solved on the ground, so they use only arithmetic and {@code
 * StrictMath}, whose last bits are the same on every processor. That rules out a library.
 */
package org.flagstar.gis.internal.crs.method;
