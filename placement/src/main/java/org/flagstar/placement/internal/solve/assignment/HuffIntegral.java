package org.flagstar.placement.internal.solve.assignment;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.placement.internal.geometry.Parcel;
import org.flagstar.placement.internal.geometry.SiteDistances;

/**
 * Integrates Huff's shares by adaptive quadrature. A parcel is taken at its four sigma points, and is divided until
 * its parts give every site about the same weight as it does.
 */
final class HuffIntegral {
    /**
     * The share of a parcel's weight by which its parts may differ from it. The parts themselves err some ten times
     * less, and most of those errors cancel.
     */
    private static final double TOLERANCE = 1e-4;

    /** The work grows as the square of the number of sites, so beyond this many the tolerance grows with it. */
    private static final double MANY_SITES = 200;

    private static final double MAX_TOLERANCE = 1e-2;

    /**
     * A parcel counts as light if it has less than this many times the tolerance of a site's mean weight, or of its own
     * tile's. A light parcel may err as much as one of that weight, so that the division ends.
     */
    private static final double LIGHT = 50;

    /**
     * Nothing is gained by dividing a parcel that is this many radii from every site, times the power if that is over
     * 1.
     */
    private static final double FAR = 25;

    /** The parts that test a parcel have at most this fraction of its radius, so that they differ from it every way. */
    private static final double SHRINKAGE = 0.7;

    private final SiteDistances sites;
    private final HuffShares huff;
    private final double weightOfSite;
    private final ParcelTally tally;
    private final double tolerance;
    private final double[] distances;

    /**
     * A parcel as its sigma points have it.
     *
     * @param nearest the least distance from one of them to a site
     */
    private record Estimate(Parcel parcel, double[] ofSites, double share, double nearest) {}

    /** Prepares for parcels of a demand that has this weight in all. */
    HuffIntegral(SiteDistances sites, HuffShares huff, double weight, ParcelTally tally) {
        this.sites = sites;
        this.huff = huff;
        this.tally = tally;
        weightOfSite = weight / sites.count();
        double crowding = Math.max(1, sites.count() / MANY_SITES);
        tolerance = Math.min(MAX_TOLERANCE, TOLERANCE * crowding * crowding);
        distances = new double[sites.count()];
    }

    void add(Parcel parcel) {
        if (tally.takes(parcel) && parcel.sigmaPoints().length > 0) {
            refine(estimate(parcel), LIGHT * tolerance * Math.min(weightOfSite, parcel.weight()));
        } else {
            parcel.parts().forEach(this::add);
        }
    }

    private void refine(Estimate coarse, double light) {
        Parcel parcel = coarse.parcel;
        List<Estimate> fine = new ArrayList<>();
        if (FAR * Math.max(1, huff.power()) * parcel.radius() > coarse.nearest && parcel.weight() > tolerance * light) {
            estimateParts(parcel, SHRINKAGE * parcel.radius(), fine);
        }
        // Sigma points may all miss the peak round a site, so their agreement proves nothing where there may be one.
        boolean mayHoldSite = coarse.nearest < parcel.radius() && parcel.weight() > light;
        if (fine.isEmpty()) {
            accept(coarse);
        } else if (mayHoldSite || difference(coarse, fine) > tolerance * Math.max(light, parcel.weight())) {
            fine.forEach(part -> refine(part, light));
        } else {
            fine.forEach(this::accept);
        }
    }

    private void estimateParts(Parcel parcel, double radius, List<Estimate> estimates) {
        for (Parcel part : parcel.parts()) {
            if ((part.radius() > radius && part.radius() < parcel.radius()) || part.sigmaPoints().length == 0) {
                estimateParts(part, radius, estimates);
            } else {
                estimates.add(estimate(part));
            }
        }
    }

    private Estimate estimate(Parcel parcel) {
        double[] points = parcel.sigmaPoints();
        double[] ofSites = new double[huff.ours()];
        double share = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int point = 0; point < 4; point++) {
            sites.fill(points, point, distances);
            double nearest = huff.nearest(distances);
            least = Math.min(least, nearest);
            share += huff.divide(parcel.weight() / 4, distances, nearest, ofSites) / 4;
        }
        return new Estimate(parcel, ofSites, share, least);
    }

    /** The sum, over our sites, of the difference between two estimates. */
    private static double difference(Estimate coarse, List<Estimate> fine) {
        double[] differences = coarse.ofSites.clone();
        for (Estimate part : fine) {
            for (int site = 0; site < differences.length; site++) {
                differences[site] -= part.ofSites[site];
            }
        }
        double sum = 0;
        for (double difference : differences) {
            sum += Math.abs(difference);
        }
        return sum;
    }

    private void accept(Estimate estimate) {
        for (int site = 0; site < huff.ours(); site++) {
            tally.ofSites[site] += estimate.ofSites[site];
        }
        tally.add(estimate.parcel, estimate.parcel.weight() * estimate.share);
    }
}
