/**
 * The uncapacitated p-median problem. Interchange under iterated local search finds good sites, and a Lagrangian relaxation
 * bounds them, fixes columns by their reduced costs, and guides a branch and bound.
 */
@NullMarked
package org.flagstar.placement.internal.discrete.median;

import org.jspecify.annotations.NullMarked;
