package org.flagstar.placement.internal.continuous.discs;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.geometry.density.Density;
import org.flagstar.placement.internal.geometry.density.DiscWalk;
import org.flagstar.placement.internal.geometry.mesh.MovingVoronoi;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * What some discs leave of a density, summed over the rings of its tree in each Voronoi cell. Not thread-safe.
 *
 * <p>By weight, it is the whole less what each disc holds, so only the inside of the discs is walked. By extent, the weights are
 * ignored and only the outside is walked: it is the uncovered area plus the squared excess of each uncovered corner, so that a
 * cell of a raster that lies wholly out of reach still draws its site.
 */
final class UncoveredDensity implements Uncovered {
    /** The sites are cut into so many runs for the threads. */
    private static final int RUNS = 8;

    private static final double CORNER_WEIGHT = 0.5;

    /** By weight, what each site covered at the last evaluation. */
    final double[] covered;

    private final int free;
    private final boolean isByWeight;
    private final double whole;
    private final double scale;
    private final Workers workers;
    private final MovingVoronoi voronoi;
    private final Triangulation mesh;
    private final List<Summer> summers;

    /** Whether a site is fixed, and no new site's disc met its own. While that lasts, it covers the same. */
    private final boolean[] isUndisturbed;

    private double resolution;

    /**
     * A measure for the sites of a task. By weight, the radius must stay the same during a descent.
     *
     * @param whole by weight, the value when nothing is covered
     */
    UncoveredDensity(DensityTask task, boolean isByWeight, double whole, Workers workers) {
        this.isByWeight = isByWeight;
        this.whole = whole;
        this.workers = workers;
        free = task.count;
        scale = whole / task.density.weight();
        voronoi = new MovingVoronoi(task.sites.total(), task.extent, Workers.serial());
        mesh = voronoi.mesh();
        covered = new double[task.sites.total()];
        isUndisturbed = new boolean[covered.length];
        summers = Stream.generate(() -> new Summer(task.density))
                .limit(Math.min(RUNS, 1 + free / 16))
                .toList();
    }

    @Override
    public void begin(double finest) {
        resolution = finest;
        voronoi.forget();
        Arrays.fill(isUndisturbed, false);
    }

    @Override
    public double evaluate(double[] xy, double radius, double[] gradient) {
        if (!voronoi.moveTo(xy)) {
            return Double.POSITIVE_INFINITY;
        }
        summers.forEach(summer -> summer.sums.begin(radius, 0, gradient));
        int runs = summers.size();
        workers.forEach(runs, run -> {
            for (int site = run * covered.length / runs; site < (run + 1) * covered.length / runs; site++) {
                boolean wasUndisturbed = isUndisturbed[site];
                isUndisturbed[site] = isByWeight && site >= free && !meetsNewSite(site, radius);
                if (!(wasUndisturbed && isUndisturbed[site])) {
                    covered[site] = summers.get(run).add(site);
                }
            }
        });
        double value = isByWeight
                ? whole - Arrays.stream(covered).sum()
                : summers.stream().mapToDouble(summer -> summer.sums.value()).sum();
        return Double.isFinite(value) ? Math.max(0, value) : Double.POSITIVE_INFINITY;
    }

    private boolean meetsNewSite(int site, double radius) {
        int edge = mesh.spoke(site);
        do {
            int other = mesh.target(edge);
            if (other < free && mesh.squaredDistance(other, mesh.x(site), mesh.y(site)) < 4 * radius * radius) {
                return true;
            }
            edge = mesh.nextSpoke(edge);
        } while (edge != mesh.spoke(site));
        return false;
    }

    @Override
    public double slope() {
        return summers.stream().mapToDouble(summer -> summer.sums.slope()).sum();
    }

    /** The sums of one run of sites. It writes only their entries of the gradient. */
    private final class Summer implements DiscWalk.Visitor {
        private final FanSums sums = new FanSums();
        private final DiscWalk walk;
        private int site;
        private double ringWeight;

        Summer(Density density) {
            walk = new DiscWalk(density, isByWeight, this);
        }

        /** Adds a site's cell, and returns the weight that the site covers. */
        double add(int next) {
            site = next;
            ringWeight = sums.value();
            double inside = walk.walk(mesh, site, sums.radius(), resolution);
            return scale * inside + ringWeight - sums.value();
        }

        @Override
        public void addRing(double[] ring, int length, double density) {
            double weight = isByWeight ? scale * density : 1;
            ringWeight += weight * RingGeometry.area(ring, length);
            for (int a = length - 2, b = 0; b < length; a = b, b += 2) {
                double dx = ring[b] - ring[a];
                double dy = ring[b + 1] - ring[a + 1];
                double side = Math.sqrt(dx * dx + dy * dy);
                if (side > 0) {
                    sums.addPiece(
                            site,
                            ring[a] - mesh.x(site),
                            ring[a + 1] - mesh.y(site),
                            dx / side,
                            dy / side,
                            side,
                            weight);
                }
            }
        }

        @Override
        public void addCorner(double x, double y) {
            sums.addCorner(site, x - mesh.x(site), y - mesh.y(site), CORNER_WEIGHT);
        }
    }
}
