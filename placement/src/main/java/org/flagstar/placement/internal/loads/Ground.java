package org.flagstar.placement.internal.loads;

import org.flagstar.placement.internal.Sites;

/**
 * Where sites may stand, and how far some weighted rows are from there. A layout is the new sites, in numbers that only their
 * ground can read. Safe to use from many threads.
 */
public interface Ground {
    RowSample rows();

    /** The same for all the points, if the rows are a sample of them and that is not too dear. */
    Ground whole();

    /** How many numbers a site has. */
    int width();

    double longest();

    /** To the new sites, and then to the fixed ones. */
    Costs distances(double[] layout);

    double distance(int row, double[] layout, int site);

    /** Of the new sites, and then of the fixed ones. */
    double[] capacities(double[] layout);

    /** Puts a site as near to a row as it may be. The numbers of sites that are not placed yet are -1. */
    void moveTo(int row, double[] layout, int site);

    /**
     * Moves a site to where some rows cost less, and returns the work.
     *
     * @param reach as {@link LoadTable#of} takes it
     * @param isThorough whether the last digits matter
     */
    long improve(int[] group, double[] layout, int site, double reach, boolean isThorough);

    /** Exchanges sites for larger ones until there is room for all the weight. */
    default void makeRoom(double[] layout) {}

    /** The reach in its own distances. */
    double inner(double reach);

    double[] layoutOf(Sites sites);

    Sites sitesOf(double[] layout);
}
