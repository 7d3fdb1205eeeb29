/**
 * Solves the location model with all its terms, and above all with limits on the loads. A transportation problem gives a start
 * and prices, and ruin and recreate under simulated annealing assigns whole rows and moves the sites.
 */
@NullMarked
package org.flagstar.placement.internal.discrete.capacity;

import org.jspecify.annotations.NullMarked;
