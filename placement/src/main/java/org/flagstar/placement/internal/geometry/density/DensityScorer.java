package org.flagstar.placement.internal.geometry.density;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.flagstar.placement.internal.geometry.outline.SiteOrder;
import org.flagstar.placement.internal.optimise.Workers;

/** How well any sites serve a density, exactly, however they repeat, line up or stray. Immutable. */
public final class DensityScorer {
    /** The sites are cut into so many runs for the threads. */
    private static final int RUNS = 32;

    /** With more cells for each site, most are far enough to be summed by their moments, which the tree does. */
    private static final long MOST_SWEPT_CELLS = 20_000;

    /** A site that is farther out is measured on the tree, where its terms do not cancel. */
    private static final double NEAR = 10;

    private static final double OUT_OF_SIGHT = 1e30;

    private final Density density;
    /** Leads a territory through the cell at a place. */
    private final ObjIntConsumer<Territory> walk;

    private final int placeCount;

    /** Each site's place among the cells; -1 if it repeats an earlier one, or is too far off to serve anything. */
    private final int[] places;

    /** Each gives the meter once it has measured the cell at a place. */
    private final Supplier<IntFunction<Meter>> meters;

    /** A weight, and the integral and the greatest value of the distance over it. */
    public record Served(double weight, double integral, double reach) {
        public static final Served NONE = new Served(0, 0, 0);

        Served plus(Served other) {
            return new Served(weight + other.weight, integral + other.integral, Math.max(reach, other.reach));
        }
    }

    /**
     * A scorer for demand that goes to its nearest site.
     *
     * @param xy at least one site
     * @param extent a distance from (0, 0) that holds all that is to be shared out
     */
    public DensityScorer(Density density, double[] xy, double extent) {
        this.density = density;
        double[] offsets = new double[xy.length / 2];
        Arrays.setAll(offsets, site -> Math.max(Math.abs(xy[2 * site]), Math.abs(xy[2 * site + 1])));
        double least = Arrays.stream(offsets).min().orElseThrow();
        if (!(least < OUT_OF_SIGHT)) {
            throw NoteCode.OUT_OF_RANGE.refusal("every site is over 1e30 times as far away as the demand is wide");
        }
        // A wild site would cost precision.
        double sight = 2 * (least + extent);
        int[] near = IntStream.range(0, offsets.length)
                .filter(site -> offsets[site] <= sight)
                .toArray();
        int[] placesOfNear = new int[near.length];
        double[] sites = SiteOrder.distinct(PointList.select(xy, near), placesOfNear);
        places = new int[offsets.length];
        Arrays.fill(places, -1);
        for (int i = 0; i < near.length; i++) {
            places[near[i]] = placesOfNear[i];
        }
        double radius = Math.max(extent, RingGeometry.farthest(sites, sites.length, 0, 0));
        Triangulation mesh = new Triangulation(sites.length / 2, radius);
        if (!mesh.build(sites)) {
            throw new IllegalStateException("repeated points reached the triangulation");
        }
        RegularGrid grid = radius < NEAR && density.cellCount() <= MOST_SWEPT_CELLS * mesh.siteCount()
                ? density.regular().orElse(null)
                : null;
        placeCount = mesh.siteCount();
        walk = (territory, place) -> territory.walk(mesh, place);
        meters = () -> {
            Meter meter = grid == null ? new TreeMeter(density.root(), 0) : new GridMeter(grid);
            return place -> {
                meter.measure(mesh, new double[0], place);
                return meter;
            };
        };
    }

    /** The same where the demand need not go to its nearest site. */
    public DensityScorer(Density density, ConvexCells cells) {
        this.density = density;
        placeCount = cells.sites().length / 2;
        places = IntStream.range(0, placeCount).toArray();
        walk = (territory, place) -> territory.walk(cells, place);
        meters = () -> {
            TreeMeter meter = new TreeMeter(density.root(), 0);
            Territory territory = new Territory(density.root(), meter);
            return place -> {
                meter.clear();
                territory.walk(cells, place);
                return meter;
            };
        };
    }

    public Served total(Workers workers) {
        int count = placeCount;
        int runs = Math.min(RUNS, count);
        return workers
                .map(runs, run -> sum((int) ((long) run * count / runs), (int) ((run + 1L) * count / runs)))
                .stream()
                .reduce(Served.NONE, Served::plus);
    }

    private Served sum(int from, int to) {
        IntFunction<Meter> measure = meters.get();
        Farthest farthest = new Farthest();
        Territory territory = new Territory(density.root(), farthest);
        double weight = 0;
        double integral = 0;
        for (int place = from; place < to; place++) {
            Meter meter = measure.apply(place);
            weight += meter.weight;
            integral += meter.cost;
            if (meter.reach() > farthest.distance()) {
                walk.accept(territory, place);
            }
        }
        return new Served(weight, integral, farthest.distance());
    }

    /** What each site serves, in the order given. Of repeated sites, the first has it all. */
    public List<Served> each() {
        IntFunction<Meter> measure = meters.get();
        Farthest farthest = new Farthest();
        Territory territory = new Territory(density.root(), farthest);
        List<Served> all = new ArrayList<>(places.length);
        for (int place : places) {
            farthest.forget();
            if (place < 0) {
                all.add(Served.NONE);
                continue;
            }
            Meter meter = measure.apply(place);
            walk.accept(territory, place);
            // A cell without demand keeps a few bridges, whose weight is rounding.
            all.add(
                    farthest.distance() > 0 && meter.weight > 0
                            ? new Served(meter.weight, meter.cost, farthest.distance())
                            : Served.NONE);
        }
        return all;
    }

    /** The x and y of the demand that is farthest from a site, of all that it serves. It must serve some. */
    public double[] farthestSpot(int site) {
        Farthest farthest = new Farthest();
        walk.accept(new Territory(density.root(), farthest), places[site]);
        return farthest.position();
    }

    /** The interleaved {@link #farthestSpot} of each site that serves some demand. */
    public double[] farthestSpots() {
        Farthest farthest = new Farthest();
        Territory territory = new Territory(density.root(), farthest);
        DoubleStream.Builder positions = DoubleStream.builder();
        for (int place = 0; place < placeCount; place++) {
            farthest.forget();
            walk.accept(territory, place);
            if (farthest.distance() > 0) {
                Arrays.stream(farthest.position()).forEach(positions);
            }
        }
        return positions.build().toArray();
    }

    /** The farthest distance alone, which is much less work than the {@link #total}. */
    public double farthestDistance() {
        Farthest farthest = new Farthest();
        Territory territory = new Territory(density.root(), farthest);
        for (int place = 0; place < placeCount; place++) {
            walk.accept(territory, place);
        }
        return farthest.distance();
    }

    /** The weight that is no farther than this from its site. */
    public double weightWithin(double distance) {
        DiscWeight disc = new DiscWeight(distance);
        Territory territory = new Territory(density.root(), disc);
        for (int place = 0; place < placeCount; place++) {
            walk.accept(territory, place);
        }
        return Math.max(0, Math.min(density.weight(), disc.weight()));
    }

    /** Shares out any polygons within the extent, as {@link Density#ofPolygons} takes them. */
    public PolygonShares sharesOf(List<List<double[]>> polygons, double unit, double reach) {
        double[] ones = new double[polygons.size()];
        Arrays.fill(ones, 1);
        return new PolygonShares(Density.ofPolygons(polygons, ones), ones.length, walk, places, unit, reach);
    }
}
