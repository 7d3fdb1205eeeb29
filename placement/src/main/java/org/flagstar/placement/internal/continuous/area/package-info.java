/**
 * Demand that is uniform over a region: its exact objective, its starts and its perturbations. Not part of the API.
 */
@NullMarked
package org.flagstar.placement.internal.continuous.area;

import org.jspecify.annotations.NullMarked;
