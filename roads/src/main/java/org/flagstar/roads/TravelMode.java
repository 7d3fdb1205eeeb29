package org.flagstar.roads;

/** A way of travelling, which decides the roads that may be used and the speed on each. */
public enum TravelMode {
    /** At the speeds of empty roads. */
    CAR,
    /** Against a one-way street, it is pushed. */
    BIKE,
    /** At about 5 km/h. */
    FOOT
}
