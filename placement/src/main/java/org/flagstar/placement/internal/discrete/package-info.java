/**
 * The discrete facility-location model, {@link org.flagstar.placement.internal.discrete.LocationModel}. The packages below this
 * one have its algorithms: interchange for the p-median, local search for set cover, ruin and recreate for limits on the loads,
 * and the Lagrangian bound.
 */
@NullMarked
package org.flagstar.placement.internal.discrete;

import org.jspecify.annotations.NullMarked;
