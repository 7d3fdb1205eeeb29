package org.flagstar.placement.internal.geometry.density;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.flagstar.placement.internal.geometry.outline.FreeAndFixedSites;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/**
 * Scores sites against a {@link Density}, to about ten digits, by integrating over each site's cell. Sites may
 * coincide, be collinear or lie far from the demand. Immutable.
 */
public final class DensityScorer {
    /** The number of parallel tasks. More balances the threads better, but each allocates its own buffers. */
    private static final int TASKS = 32;

    /**
     * Up to this many pixels for each site, a {@link GridIntegrator} is used. With more, most pixels are far enough
     * from their site to be integrated by their moments, which the tree does faster.
     */
    private static final long MAX_GRID_PIXELS_PER_SITE = 20_000;

    /** If a site is farther than this from (0, 0), the tree is used, because the grid's terms would cancel. */
    private static final double MAX_GRID_RADIUS = 10;

    /** If all sites are farther than this from (0, 0), they are refused, well before powers of a distance overflow. */
    private static final double MAX_OFFSET = 1e30;

    private final Density density;

    /** Runs a traversal through the cell with a given index. */
    private final ObjIntConsumer<CellTraversal> traverseCell;

    private final int cellCount;

    /** The index of each site's cell; -1 if the site repeats an earlier one, or is too far away to serve anything. */
    private final int[] cellOfSite;

    /** Makes a function, for one thread, that integrates over the cell with a given index and returns the sums. */
    private final Supplier<IntFunction<CellIntegrator>> integrators;

    /** The weight that some sites serve, with the integral and the maximum of the distance over it. */
    public record Totals(double weight, double integral, double maxDistance) {
        public static final Totals NONE = new Totals(0, 0, 0);

        Totals plus(Totals other) {
            return new Totals(
                    weight + other.weight, integral + other.integral, Math.max(maxDistance, other.maxDistance));
        }
    }

    /**
     * A scorer for demand that goes to its nearest site.
     *
     * @param xy at least one site
     * @param extent the radius of a disc about (0, 0) that contains the density and any polygons for {@link #sharesOf}
     */
    public DensityScorer(Density density, double[] xy, double extent) {
        this.density = density;
        double[] offsets = new double[xy.length / 2];
        Arrays.setAll(offsets, site -> Math.max(Math.abs(xy[2 * site]), Math.abs(xy[2 * site + 1])));
        double least = Arrays.stream(offsets).min().orElseThrow();
        if (!(least < MAX_OFFSET)) {
            throw NoteCode.OUT_OF_RANGE.refusal("every site is over 1e30 times as far away as the demand is wide");
        }
        // A site beyond the cutoff is farther from all demand than the one with the least offset. It would only cost
        // precision, so it is left out.
        double cutoff = 2 * (least + extent);
        int[] near = IntStream.range(0, offsets.length)
                .filter(site -> offsets[site] <= cutoff)
                .toArray();
        int[] cellsOfNear = new int[near.length];
        double[] sites = FreeAndFixedSites.distinct(PointList.select(xy, near), cellsOfNear);
        cellOfSite = new int[offsets.length];
        Arrays.fill(cellOfSite, -1);
        for (int i = 0; i < near.length; i++) {
            cellOfSite[near[i]] = cellsOfNear[i];
        }
        double radius = Math.max(extent, RingGeometry.farthest(sites, sites.length, 0, 0));
        Triangulation mesh = Triangulation.of(sites, radius);
        RegularGrid grid =
                radius < MAX_GRID_RADIUS && density.pixelCount() <= MAX_GRID_PIXELS_PER_SITE * mesh.siteCount()
                        ? density.regular().orElse(null)
                        : null;
        cellCount = mesh.siteCount();
        traverseCell = (traversal, cell) -> traversal.traverse(mesh, cell);
        integrators = () -> {
            CellIntegrator integrator = grid == null ? new TreeIntegrator(density.root(), 0) : new GridIntegrator(grid);
            return cell -> {
                integrator.measure(mesh, new double[0], cell);
                return integrator;
            };
        };
    }

    /** A scorer for demand that goes to the site whose cell it lies in, which need not be the nearest. */
    public DensityScorer(Density density, ConvexCells cells) {
        this.density = density;
        cellCount = cells.sites().length / 2;
        cellOfSite = IntStream.range(0, cellCount).toArray();
        traverseCell = (traversal, cell) -> traversal.traverse(cells, cell);
        integrators = () -> {
            TreeIntegrator integrator = new TreeIntegrator(density.root(), 0);
            CellTraversal traversal = new CellTraversal(density.root(), integrator);
            return cell -> {
                integrator.clear();
                traversal.traverse(cells, cell);
                return integrator;
            };
        };
    }

    public Totals total(Workers workers) {
        int tasks = Math.min(TASKS, cellCount);
        return workers
                .map(
                        tasks,
                        task -> sum((int) ((long) task * cellCount / tasks), (int) ((task + 1L) * cellCount / tasks)))
                .stream()
                .reduce(Totals.NONE, Totals::plus);
    }

    private Totals sum(int from, int to) {
        IntFunction<CellIntegrator> measure = integrators.get();
        FarthestPoint farthest = new FarthestPoint();
        CellTraversal traversal = new CellTraversal(density.root(), farthest);
        double weight = 0;
        double integral = 0;
        for (int cell = from; cell < to; cell++) {
            CellIntegrator integrator = measure.apply(cell);
            weight += integrator.weight;
            integral += integrator.distanceIntegral;
            if (integrator.maxDistanceBound() > farthest.distance()) {
                traverseCell.accept(traversal, cell);
            }
        }
        return new Totals(weight, integral, farthest.distance());
    }

    /** What each site serves, in the order given. Of sites that coincide, the first serves everything. */
    public List<Totals> each() {
        IntFunction<CellIntegrator> measure = integrators.get();
        FarthestPoint farthest = new FarthestPoint();
        CellTraversal traversal = new CellTraversal(density.root(), farthest);
        List<Totals> all = new ArrayList<>(cellOfSite.length);
        for (int cell : cellOfSite) {
            farthest.forget();
            if (cell < 0) {
                all.add(Totals.NONE);
                continue;
            }
            CellIntegrator integrator = measure.apply(cell);
            traverseCell.accept(traversal, cell);
            // A cell without demand may keep some bridges of zero width, whose weight is rounding error.
            all.add(
                    farthest.distance() > 0 && integrator.weight > 0
                            ? new Totals(integrator.weight, integrator.distanceIntegral, farthest.distance())
                            : Totals.NONE);
        }
        return all;
    }

    /** The x and y of the farthest demand that a site serves. The site must serve some. */
    public double[] farthestPoint(int site) {
        FarthestPoint farthest = new FarthestPoint();
        traverseCell.accept(new CellTraversal(density.root(), farthest), cellOfSite[site]);
        return farthest.position();
    }

    /** The interleaved {@link #farthestPoint} of each site that serves some demand. */
    public double[] farthestPoints() {
        FarthestPoint farthest = new FarthestPoint();
        CellTraversal traversal = new CellTraversal(density.root(), farthest);
        DoubleStream.Builder points = DoubleStream.builder();
        for (int cell = 0; cell < cellCount; cell++) {
            farthest.forget();
            traverseCell.accept(traversal, cell);
            if (farthest.distance() > 0) {
                Arrays.stream(farthest.position()).forEach(points);
            }
        }
        return points.build().toArray();
    }

    /** The maximum distance alone, which is much less work than the {@link #total}. */
    public double farthestDistance() {
        FarthestPoint farthest = new FarthestPoint();
        traverseAllCells(farthest);
        return farthest.distance();
    }

    /**
     * The greatest distance in each of some groups of the density's polygons; 0 for a group that has no weight.
     *
     * @param groups the group of each polygon, below {@code count}
     */
    public double[] farthestDistances(int[] groups, int count) {
        List<FarthestPoint> farthest =
                Stream.generate(FarthestPoint::new).limit(count).toList();
        traverseAllCells(new Integrand() {
            @Override
            public boolean handleWhole(DemandSummary summary, CellTraversal traversal, int borders) {
                return false;
            }

            @Override
            public void addRing(
                    double[] ring, int length, double value, @Nullable SourcePolygon shape, CellTraversal traversal) {
                farthest.get(groups[Objects.requireNonNull(shape).number()])
                        .addRing(ring, length, value, shape, traversal);
            }
        });
        return farthest.stream().mapToDouble(FarthestPoint::distance).toArray();
    }

    /** The weight that is within this distance of the site that serves it. */
    public double weightWithin(double distance) {
        DiscWeight disc = new DiscWeight(distance);
        traverseAllCells(disc);
        return Math.max(0, Math.min(density.weight(), disc.weight()));
    }

    /** The same for each site, in the order given. */
    public double[] weightsWithin(double distance) {
        DiscWeight disc = new DiscWeight(distance);
        CellTraversal traversal = new CellTraversal(density.root(), disc);
        double[] weights = new double[cellOfSite.length];
        for (int site = 0; site < weights.length; site++) {
            if (cellOfSite[site] >= 0) {
                traverseCell.accept(traversal, cellOfSite[site]);
                weights[site] = disc.takeWeight();
            }
        }
        return weights;
    }

    private void traverseAllCells(Integrand integrand) {
        CellTraversal traversal = new CellTraversal(density.root(), integrand);
        for (int cell = 0; cell < cellCount; cell++) {
            traverseCell.accept(traversal, cell);
        }
    }

    /**
     * Divides polygons among the sites. They lie within the extent, in the form that {@link Density#ofPolygons} takes.
     *
     * @param unit the caller's distance that a length of 1 stands for
     * @param reach the coverage radius, in the caller's units
     */
    public PolygonShares sharesOf(List<List<double[]>> polygons, double unit, double reach) {
        double[] ones = new double[polygons.size()];
        Arrays.fill(ones, 1);
        return new PolygonShares(
                Density.ofPolygons(polygons, ones), ones.length, traverseCell, cellOfSite, unit, reach);
    }
}
