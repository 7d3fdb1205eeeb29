package org.flagstar.placement;

import java.util.OptionalDouble;

/**
 * One step in the order to build some sites. Immutable.
 *
 * @param site the index of the site that is added, among the new points
 * @param goalValue the objective's value with the sites so far. Where the fewest sites were sought, it is the share
 *     that they cover.
 * @param gain for a share, its rise in this step; otherwise the fraction by which the value falls. It is empty if there
 *     was no site before, or if the step changes which demand is served.
 * @param unservedWeight the weight that still has no site
 */
public record BuildStep(int site, double goalValue, OptionalDouble gain, double unservedWeight) {}
