package org.flagstar.gis.internal.distance;

/** A projected region reaches all round the globe, so that its own map is the only one that holds it. */
public final class WholeGlobeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    WholeGlobeException() {}
}
