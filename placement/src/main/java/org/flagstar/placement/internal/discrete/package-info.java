/**
 * Picks so many columns of a table of costs that the total is least: the p-median problem. Swaps under the usual search
 * find good columns, and Lagrangian prices bound them, rule columns out, and guide a branch and bound.
 */
@NullMarked
package org.flagstar.placement.internal.discrete;

import org.jspecify.annotations.NullMarked;
