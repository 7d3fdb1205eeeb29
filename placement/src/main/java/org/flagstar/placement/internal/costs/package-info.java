/** What it costs to serve each point of demand from each of some sites, a row at a time and the nearest sites first. */
@NullMarked
package org.flagstar.placement.internal.costs;

import org.jspecify.annotations.NullMarked;
