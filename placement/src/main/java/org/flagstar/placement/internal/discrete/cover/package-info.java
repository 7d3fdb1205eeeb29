/**
 * Picks columns of a table that says only which rows each column covers. The most weight for a count is a problem for the
 * solver in {@code discrete}, with costs of 0 and 1. This package adds what only covers allow: reductions, a local search
 * that raises the penalties of uncovered rows, and a bound on the count.
 */
@NullMarked
package org.flagstar.placement.internal.discrete.cover;

import org.jspecify.annotations.NullMarked;
