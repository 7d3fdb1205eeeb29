/**
 * Text tables of points, as people save them.
 *
 * <p>A text's first lines give the separator and the header ({@code LayoutDetector}). The rest is split into rows
 * ({@code Table}), whose numbers must agree on one decimal mark.
 */
package org.flagstar.gis.internal.format.csv;
