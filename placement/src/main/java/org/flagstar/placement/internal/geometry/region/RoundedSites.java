package org.flagstar.placement.internal.geometry.region;

/** Sites in the caller's coordinates, and how many decimal places spell them. */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and it is never compared.
public record RoundedSites(double[] xy, int decimals) {}
