/**
 * General methods of optimisation, which know nothing of geometry: iterated local search, L-BFGS and the volume algorithm, with
 * the work budget, the threads and the random numbers that make them give the same result on every machine.
 */
@NullMarked
package org.flagstar.placement.internal.optimise;

import org.jspecify.annotations.NullMarked;
