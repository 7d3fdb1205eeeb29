/**
 * Poses a problem that limits the loads or the distances as a
 * {@link org.flagstar.placement.internal.discrete.LocationModel}, and turns the model's solutions back into solutions
 * for the true demand. Read {@code SiteSearch} first, which chooses sites. {@code AssignmentSearch} assigns points to
 * given sites. {@code Loss} writes the least cost and the most attendance as terms of the model.
 *
 * <p>There are three levels, each with its own type of solution. {@code LoadTerms} has the true points, and a
 * {@link org.flagstar.placement.internal.solve.capacity.CapacitatedSolution} solves it. A {@code DiscreteInstance} has
 * rows, which are points or groups of points, and has candidates even if sites may go anywhere; an
 * {@code InstanceSolution} solves it. A location model is an instance with one cost function and cut-off, and a
 * {@code ModelSolution} solves it.
 *
 * <p>The <em>true points</em> are the problem's own, as opposed to groups of them. Three distances must be kept apart:
 * the rule's <em>maximum distance</em> forbids service beyond it, the <em>reach</em> is a covering objective's radius,
 * and the <em>farthest distance</em> is the p-centre objective.
 */
@NullMarked
package org.flagstar.placement.internal.solve.capacity;

import org.jspecify.annotations.NullMarked;
