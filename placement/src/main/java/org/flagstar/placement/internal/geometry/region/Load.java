package org.flagstar.placement.internal.geometry.region;

/** What a site serves, or all sites together: an area or a sum of weights, and how far it is from its site. */
public record Load(double weight, double meanDistance, double maxDistance) {
    public static final Load NONE = new Load(0, 0, 0);
}
