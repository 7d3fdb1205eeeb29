package org.flagstar.placement.internal.geometry.ground;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.flagstar.placement.internal.geometry.density.ConvexCells;
import org.flagstar.placement.internal.geometry.density.Density;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Workers;
import org.jspecify.annotations.Nullable;

/** Scores sites against a {@link GroundDemand}. Sites may coincide or lie anywhere on the globe. Immutable. */
public final class GroundScorer {
    /** The number of parallel tasks. More balances the threads better, but each allocates its own buffers. */
    private static final int TASKS = 32;

    /** A node is taken by its moments from 20 radii away, where that errs by about 1e-6. */
    private static final double FAR_RATIO = 0.05;

    private final Lifting lifting;
    private final double[] sites;

    /** Null if the cells are given. */
    private final @Nullable SphericalVoronoi voronoi;

    /** The demand that each site may serve. */
    private final IntFunction<@Nullable GroundNode> demandOf;

    /** For demand that goes to its nearest site. The sites are x and y in the demand's frame. */
    public GroundScorer(GroundDemand demand, double[] xy) {
        lifting = demand.lifting;
        sites = lifting.toSphere(xy);
        GroundNode root = demand.root();
        voronoi = new SphericalVoronoi(sites, root);
        demandOf = site -> root;
    }

    /** For demand that goes to the site in whose cell of the map it lies. The density is the demand's, on that map. */
    public GroundScorer(GroundDemand demand, Density density, ConvexCells cells) {
        lifting = demand.lifting;
        sites = lifting.toSphere(cells.sites());
        voronoi = null;
        demandOf = site -> cells.isEmpty(site) ? null : demand.lifting.within(density.root(), cells.borders(site));
    }

    private int count() {
        return sites.length / 3;
    }

    /** Runs sums over the cells of a range of sites, one after another on one thread. */
    private void visit(int from, int to, IntFunction<List<CellSum>> sumsOf) {
        SphericalVoronoi cells = voronoi == null ? null : voronoi.copy();
        CellWalk walk = new CellWalk(lifting.flattening(), CellWalk.Detail.exact(false));
        for (int site = from; site < to; site++) {
            List<CellSum> sums = sumsOf.apply(site);
            IntList neighbours = cells == null ? new IntList() : cells.neighboursOf(site);
            GroundNode root = demandOf.apply(site);
            for (int at = 0; at < sums.size() && neighbours != null && root != null; at++) {
                walk.visit(root, sites, site, neighbours, sums.get(at));
            }
        }
    }

    /** What each site serves. Of sites that coincide, the first serves everything. */
    public List<Load> loads(Workers workers) {
        int tasks = Math.min(TASKS, count());
        return workers
                .map(tasks, task -> loads((int) ((long) task * count() / tasks), (int) ((task + 1L) * count() / tasks)))
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<Load> loads(int from, int to) {
        List<DistanceSum> sums = new ArrayList<>();
        List<FarthestDemand> farthest = new ArrayList<>();
        visit(from, to, site -> {
            sums.add(new DistanceSum(FAR_RATIO));
            farthest.add(new FarthestDemand());
            return List.of(sums.get(site - from), farthest.get(site - from));
        });
        List<Load> loads = new ArrayList<>();
        for (int at = 0; at < to - from; at++) {
            DistanceSum sum = sums.get(at);
            double max = farthest.get(at).distance;
            // A cell without demand may keep some bridges of zero width, whose weight is rounding error.
            loads.add(
                    max > 0 && sum.weight > 0
                            ? new Load(sum.weight, lifting.scale() * sum.integral / sum.weight, lifting.scale() * max)
                            : Load.NONE);
        }
        return loads;
    }

    /** The greatest distance alone, which is much less work than the {@link #loads}. */
    public double farthestDistance() {
        FarthestDemand farthest = new FarthestDemand();
        visit(0, count(), site -> List.of(farthest));
        return lifting.scale() * farthest.distance;
    }

    /**
     * The same in each of some groups of the demand's polygons; 0 for a group that has no weight.
     *
     * @param groups the group of each polygon, below {@code count}
     */
    public double[] farthestDistances(int[] groups, int count) {
        List<FarthestDemand> farthest =
                Stream.generate(FarthestDemand::new).limit(count).toList();
        CellSum byGroup = new CellSum() {
            @Override
            public boolean handleWhole(GroundNode node, CellWalk walk, boolean isCut) {
                return false;
            }

            @Override
            public void addRing(double[] ring, int length, double density, GroundNode node, CellWalk walk) {
                farthest.get(groups[Objects.requireNonNull(node.shape).number()])
                        .addRing(ring, length, density, node, walk);
            }
        };
        visit(0, count(), site -> List.of(byGroup));
        return farthest.stream()
                .mapToDouble(group -> lifting.scale() * group.distance)
                .toArray();
    }

    /** The x and y of the farthest demand that a site serves; empty if it serves none. */
    public double[] farthestPoint(int site) {
        FarthestDemand farthest = new FarthestDemand();
        visit(site, site + 1, own -> List.of(farthest));
        return farthest.distance > 0 ? lifting.toFrame(farthest.position) : new double[0];
    }

    /** The weight that is farther than this from the site that serves it. */
    public double weightBeyond(double distance) {
        BeyondSum beyond = new BeyondSum(distance / lifting.scale(), false);
        visit(0, count(), site -> List.of(beyond));
        return Math.max(0, beyond.value);
    }

    /** The same for each site. */
    public double[] weightsBeyond(double distance) {
        List<BeyondSum> sums = Stream.generate(() -> new BeyondSum(distance / lifting.scale(), false))
                .limit(count())
                .toList();
        visit(0, count(), site -> List.of(sums.get(site)));
        return sums.stream().mapToDouble(sum -> sum.value).toArray();
    }

    /**
     * How each polygon of the demand is served.
     *
     * @param mainSites the site that serves most of it; -1 if it has no area
     * @param covered the share of it that is within reach of its site
     */
    public record Shares(int[] mainSites, double[] meanDistances, double[] covered) {}

    /** Divides the polygons among the sites. The demand must be so many polygons, each of density 1. */
    public Shares sharesOf(int polygons, double reach) {
        PolygonTally tally = new PolygonTally(polygons, reach / lifting.scale());
        visit(0, count(), site -> List.of(tally.forSite(site)));
        return tally.shares(lifting.scale());
    }
}
