package org.flagstar.placement.internal.continuous.shares;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.density.BorderMeter;
import org.flagstar.placement.internal.geometry.density.Density;
import org.flagstar.placement.internal.geometry.outline.SiteOrder;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/**
 * Finds the weights at which all cells hold the same. They are the top of a concave function, whose slope is what each cell lacks.
 * Borders in the sea and empty cells leave that function flat, so Newton's step is damped, and its length is searched for. Not
 * thread-safe.
 */
public final class Balance {
    private static final double EXACT = 1e-10;
    /** What rounding may leave, where sites are far off or nearly the same. */
    private static final double GOOD_ENOUGH = 1e-7;

    private static final int MOST_STEPS = 2000;
    private static final int MOST_LENGTHS = 60;
    /** Sites on one position count as about so far apart. */
    private static final double NUDGE = 1e-5;

    private final Density density;
    private final Envelope box;
    private final SiteRuns runs;
    private final BorderMeter[] meters;
    private final double share;
    private long work;

    /** Some cells, with what each lacks, and how fast it gains across each border as its weight rises. */
    @SuppressWarnings("ArrayRecordComponent") // Nobody writes to them, and they are never compared.
    record State(PowerDiagram cells, double[] lacks, double[][] rates, double error) {}

    /** Takes a box that holds the density, and as many lumps as {@link BorderMeter} does. */
    Balance(Density density, Envelope box, int sites, long lumps, Workers workers) {
        this.density = density;
        this.box = box;
        runs = new SiteRuns(sites, workers);
        meters = IntStream.range(0, runs.count())
                .mapToObj(run -> new BorderMeter(density, lumps))
                .toArray(BorderMeter[]::new);
        share = density.weight() / sites;
    }

    /** The cells in which some sites hold the same share of a density. */
    public static PowerDiagram of(Density density, Envelope box, double[] sites, Workers workers) {
        State state = new Balance(density, box, sites.length / 2, 1, workers).solve(sites, null, EXACT, MOST_STEPS);
        if (!(state.error <= GOOD_ENOUGH)) {
            throw NoteCode.OUT_OF_RANGE.refusal(
                    "the demand cannot be divided equally, as some sites lie too far from it, or it is too uneven");
        }
        return state.cells;
    }

    /** Until no cell is off by more than a share of its due, or for so many steps. */
    State solve(double[] sites, @Nullable PowerDiagram earlier, double tolerance, int steps) {
        double[] centres = apart(sites);
        int count = runs.sites();
        State state = measure(sites, centres, earlier == null ? new double[count] : earlier.weights(), earlier);
        // An empty cell's own step doubles until it holds something.
        double[] boosts = new double[count];
        double boldness = 1;
        int idle = 0;
        for (int step = 0; step < steps && state.error > tolerance && idle < 5; step++) {
            for (int site = 0; site < count; site++) {
                boosts[site] = state.lacks[site] > share * (1 - 1e-9) ? Math.max(1, 2 * boosts[site]) : 0;
            }
            double[] direction = laplacian(state, Math.min(1, state.error) / boldness, boosts)
                    .solve(state.lacks, Math.max(1e-3, Math.min(0.03, state.error)));
            Step taken = along(state, direction, centres);
            boldness = Math.max(1e-3, Math.min(1e12, boldness * taken.length));
            idle = taken.state.error < GOOD_ENOUGH && taken.state.error >= state.error ? idle + 1 : 0;
            state = taken.state;
        }
        return state;
    }

    /** A damping of 1 is about as stiff as moving the whole diagram at the mean density. */
    Laplacian laplacian(State state, double damping, double[] boosts) {
        double usual = density.weight() / box.getArea();
        double[] diagonal = new double[boosts.length];
        Arrays.setAll(
                diagonal,
                site -> boosts[site] > 0 ? usual / boosts[site] : usual * Math.max(1e-13, damping / boosts.length));
        work += 2L * boosts.length * (long) Math.sqrt(boosts.length);
        return new Laplacian(state.cells, state.rates, diagonal);
    }

    private record Step(State state, double length) {}

    /** The slope along a direction only ever falls. This looks for where it is near 0, from a length of 1. */
    private Step along(State from, double[] direction, double[] centres) {
        double first = Laplacian.dot(direction, from.lacks);
        Step low = new Step(from, 0);
        double lowSlope = first;
        double high = Double.POSITIVE_INFINITY;
        double highSlope = 0;
        double length = 1;
        for (int attempt = 0; attempt < MOST_LENGTHS; attempt++) {
            double[] weights = from.cells.weights().clone();
            for (int site = 0; site < weights.length; site++) {
                weights[site] += length * direction[site];
            }
            Step tried = new Step(measure(from.cells.sites(), centres, weights, from.cells), length);
            double slope = Laplacian.dot(direction, tried.state.lacks);
            if ((slope <= 0.6 * first && slope >= -0.05 * first) || tried.state.error < 0.5 * from.error) {
                return tried;
            }
            if (slope > 0) {
                low = tried;
                lowSlope = slope;
            } else {
                high = length;
                highSlope = slope;
            }
            length = Double.isInfinite(high)
                    ? 4 * length
                    : low.length
                            + (high - low.length) * Math.max(0.15, Math.min(0.85, lowSlope / (lowSlope - highSlope)));
        }
        return low;
    }

    private State measure(double[] sites, double[] centres, double[] weights, @Nullable PowerDiagram earlier) {
        PowerDiagram cells = new PowerDiagram(sites, centres, weights, box, earlier, runs);
        double[] lacks = new double[weights.length];
        double[][] rates = new double[weights.length][];
        runs.forEach((run, from, to) -> {
            for (int site = from; site < to; site++) {
                int[] neighbours = cells.neighbours(site);
                double[] own = new double[neighbours.length];
                meters[run].measure(cells, site, false, (border, ax, ay, bx, by, weight) -> own[border] += weight);
                for (int side = 0; side < own.length; side++) {
                    own[side] /= 2 * cells.gap(site, neighbours[side]);
                }
                lacks[site] = share - meters[run].weight();
                rates[site] = own;
            }
        });
        // Only rounding keeps them from adding up to nothing.
        double mean = Arrays.stream(lacks).average().orElseThrow();
        Arrays.setAll(lacks, site -> lacks[site] - mean);
        work += 150L * weights.length;
        return new State(
                cells, lacks, rates, Arrays.stream(lacks).map(Math::abs).max().orElseThrow() / share);
    }

    /** No border lies between sites on one position, so all but the first count as standing a little aside. */
    private static double[] apart(double[] sites) {
        int[] places = new int[sites.length / 2];
        SiteOrder.distinct(
                Arrays.stream(sites).map(value -> Math.rint(value / NUDGE)).toArray(), places);
        double[] centres = sites.clone();
        Rng rng = new Rng(0, 0);
        for (int at = 0; at < centres.length; at++) {
            centres[at] += places[at / 2] < 0 ? rng.between(-10 * NUDGE, 10 * NUDGE) : 0;
        }
        return centres;
    }

    SiteRuns runs() {
        return runs;
    }

    BorderMeter meter(int run) {
        return meters[run];
    }

    /** In looks at a lump or an edge, since this was last asked. */
    long takeWork() {
        long done =
                work + Arrays.stream(meters).mapToLong(BorderMeter::takeWork).sum();
        work = 0;
        return done;
    }
}
