/**
 * The goals that are about a radius, for weighted points: the least farthest distance, the most coverage and the fewest
 * sites. A {@link org.flagstar.placement.internal.continuous.covering.Siting} turns a radius into a table for {@code setcover}, and a
 * {@link org.flagstar.placement.internal.continuous.covering.Pursuit} drives it towards one goal. Not part of the API.
 */
@NullMarked
package org.flagstar.placement.internal.continuous.covering;

import org.jspecify.annotations.NullMarked;
