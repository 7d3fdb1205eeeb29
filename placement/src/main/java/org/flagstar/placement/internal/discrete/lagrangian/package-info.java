/**
 * The Lagrangian relaxation of the location model. It bounds the optimum, fixes columns by their reduced costs, suggests sites
 * to start from, and guides a branch and bound.
 */
@NullMarked
package org.flagstar.placement.internal.discrete.lagrangian;

import org.jspecify.annotations.NullMarked;
