package org.flagstar.placement.internal.geometry.ground;

import java.util.concurrent.atomic.AtomicLong;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * The objectives that a descent minimises on the ellipsoid, with their gradients. Sites are unit vectors, and a gradient
 * has an x, y and z for each. The gradients leave out how the ellipsoid's scale changes across a cell, which moves a
 * minimum by a thousandth of the cell's radius at most. Safe to use from many threads.
 */
public final class GroundIntegrals {
    /** More cost less to schedule, and fewer spread the work more evenly over the threads. */
    private static final int SITES_PER_TASK = 256;

    // The largest ring, and how small a node must be for its distance to be taken by its moments, in a trial and in a
    // final descent. Less is more accurate and slower.
    private static final double TRIAL_RADIUS = 0.5;
    private static final double FINAL_RADIUS = 0.12;
    private static final double TRIAL_FAR_RATIO = 0.3;
    private static final double FINAL_FAR_RATIO = 0.1;

    // A node is blurred if its weight times its radius is below this share of a cell's total distance.
    private static final double TRIAL_GRAIN = 5e-4;
    private static final double FINAL_GRAIN = 1e-5;

    /** The work of finding a cell's neighbours, in visits to a node. */
    private static final int CELL_WORK = 40;

    private final AtomicLong work = new AtomicLong();
    private final GroundDemand demand;
    private final Workers workers;

    public GroundIntegrals(GroundDemand demand, Workers workers) {
        this.demand = demand;
        this.workers = workers;
    }

    /**
     * The integral of the distance to the nearest site.
     *
     * @param cellCost about that integral for one cell, which decides what detail may be blurred
     * @param loads receives each site's weight and then its integral
     */
    public double distance(double[] sites, double cellCost, boolean isFinal, double[] gradient, double[] loads) {
        double scale = demand.scale();
        CellWalk.Detail detail = new CellWalk.Detail(
                isFinal ? FINAL_RADIUS : TRIAL_RADIUS,
                0,
                (isFinal ? FINAL_GRAIN : TRIAL_GRAIN) * cellCost / scale,
                false,
                true);
        GroundNode root = demand.root();
        SphericalVoronoi shared = new SphericalVoronoi(sites, root);
        int count = sites.length / 3;
        workers.forEach((count + SITES_PER_TASK - 1) / SITES_PER_TASK, task -> {
            SphericalVoronoi cells = shared.copy();
            CellWalk walk = new CellWalk(demand.lifting.flattening(), detail);
            DistanceSum sum = new DistanceSum(isFinal ? FINAL_FAR_RATIO : TRIAL_FAR_RATIO);
            for (int site = task * SITES_PER_TASK; site < Math.min(count, (task + 1) * SITES_PER_TASK); site++) {
                sum.clear();
                IntList neighbours = cells.neighboursOf(site);
                if (neighbours != null) {
                    walk.visit(root, sites, site, neighbours, sum);
                }
                put(walk, scale * sum.slopeEast, scale * sum.slopeNorth, gradient, site);
                loads[2 * site] = sum.weight;
                loads[2 * site + 1] = scale * sum.integral;
                walk.work += CELL_WORK;
            }
            work.addAndGet(walk.work);
        });
        double total = 0;
        for (int site = 0; site < count; site++) {
            total += loads[2 * site + 1];
        }
        return total;
    }

    /**
     * The demand that is farther than a radius from every site, and the derivative of that by the radius.
     *
     * @param isForFullCover whether to measure area and not weight, with a term for each uncovered corner
     * @param blur detail that is smaller than this may be blurred
     */
    public double[] uncovered(
            double[] sites, double radius, boolean isForFullCover, double blur, boolean isFinal, double[] gradient) {
        double scale = demand.scale();
        double unit = isForFullCover ? scale * scale : 1;
        GroundNode root = demand.root();
        SphericalVoronoi cells = new SphericalVoronoi(sites, root);
        // Unlike a total distance, the radius of a full cover changes at first order as a border moves.
        CellWalk walk = new CellWalk(
                demand.lifting.flattening(),
                isFinal && isForFullCover
                        ? CellWalk.Detail.exact(true)
                        : new CellWalk.Detail(isFinal ? FINAL_RADIUS : TRIAL_RADIUS / 2, blur / scale, 0, false, true));
        BeyondSum sum = new BeyondSum(radius / scale, isForFullCover);
        for (int site = 0; site < sites.length / 3; site++) {
            sum.slopeEast = 0;
            sum.slopeNorth = 0;
            IntList neighbours = cells.neighboursOf(site);
            if (neighbours != null) {
                walk.visit(root, sites, site, neighbours, sum);
            }
            put(walk, unit * sum.slopeEast, unit * sum.slopeNorth, gradient, site);
        }
        return new double[] {unit * Math.max(0, sum.value), unit * sum.slopeRadius / scale};
    }

    /** The work of all calls of {@link #distance} so far, in visits to a node. */
    public long work() {
        return work.get();
    }

    private static void put(CellWalk walk, double east, double north, double[] gradient, int site) {
        for (int c = 0; c < 3; c++) {
            gradient[3 * site + c] = east * walk.east[c] + north * walk.north[c];
        }
    }
}
