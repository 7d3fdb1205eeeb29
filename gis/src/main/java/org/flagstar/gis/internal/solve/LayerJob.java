package org.flagstar.gis.internal.solve;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Degrees;
import org.flagstar.gis.internal.demand.DemandSource;
import org.flagstar.gis.internal.demand.LoadedDemand;
import org.flagstar.gis.internal.distance.GroundDistance;
import org.flagstar.gis.internal.distance.PointConverter;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.Setting;
import org.flagstar.gis.internal.sites.CountRule;
import org.flagstar.gis.internal.sites.FeatureLoop;
import org.flagstar.gis.internal.sites.Part;
import org.flagstar.gis.internal.sites.RegionSource;
import org.flagstar.gis.internal.sites.RunLog;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.Symmetry;
import org.flagstar.placement.internal.problem.Choice;
import org.flagstar.placement.internal.problem.Distance;
import org.flagstar.placement.internal.problem.Rules;
import org.flagstar.placement.internal.solve.Tuning;
import org.jspecify.annotations.Nullable;

/**
 * A question about layers that have been read. Immutable.
 *
 * @param statedCrs states or corrects the system of the region or, without one, of the demand
 * @param fixed existing sites
 */
public record LayerJob(
        RegionSource region,
        DemandSource demand,
        @Nullable Crs statedCrs,
        @Nullable Layer fixed,
        @Nullable Symmetry symmetry,
        Tuning tuning) {
    public static LayerJob of(RegionSource region, DemandSource demand) {
        return new LayerJob(region, demand, null, null, null, Tuning.standard());
    }

    public LayerJob withSources(RegionSource where, DemandSource what) {
        return new LayerJob(where, what, statedCrs, fixed, symmetry, tuning);
    }

    public LayerJob withCrs(@Nullable Crs crs) {
        return new LayerJob(region, demand, crs, fixed, symmetry, tuning);
    }

    public LayerJob withFixed(@Nullable Layer sites) {
        return new LayerJob(region, demand, statedCrs, sites, symmetry, tuning);
    }

    public LayerJob withSymmetry(@Nullable Symmetry kept) {
        return new LayerJob(region, demand, statedCrs, fixed, kept, tuning);
    }

    public LayerJob withTuning(Tuning search) {
        return new LayerJob(region, demand, statedCrs, fixed, symmetry, search);
    }

    /** What it asks for, as the {@link Rules} know it. */
    public Set<Choice> choices() {
        Set<Choice> chosen = new HashSet<>(region.choices());
        if (demand.layer().isPresent()) {
            chosen.add(Choice.DEMAND);
        }
        if (statedCrs != null) {
            chosen.add(Choice.CRS);
        }
        if (fixed != null && !fixed.features().isEmpty()) {
            chosen.add(Choice.FIXED);
        }
        if (symmetry != null) {
            chosen.add(Choice.SYMMETRY);
        }
        return chosen;
    }

    /** The coordinate system of the region, and of all results. */
    public Crs crs() {
        return statedCrs != null ? statedCrs : frame().crs().orElse(Crs.planar());
    }

    /** Repairs and lays out the region, and converts the demand and the fixed sites to its system. */
    public PosedJob pose() throws InputException {
        Layer frame = frame().withCrs(crs());
        PointConverter converter = new PointConverter(frame(), statedCrs);
        RunLog log = new RunLog();
        FeatureLoop loop = new FeatureLoop(frame, frame.source(), log, tuning.threads());
        Distance distance;
        try {
            distance = GroundDistance.in(crs());
        } catch (RefusalException e) {
            throw loop.refuse(e.note());
        }
        List<Part> parts = region.parts(distance, loop);
        LoadedDemand loaded = demand.load(converter, log);
        double[] sites = fixed == null ? new double[0] : pointsOf(fixed, log);
        return new PosedJob(new Setting(frame, distance, loaded, tuning.threads()), parts, sites, symmetry, log);
    }

    /** Finds new sites. After a stop, a part that had not begun gets its first arrangement. */
    public Result place(CountRule count, Monitor monitor) throws InputException {
        Set<Choice> chosen = choices();
        chosen.addAll(count.choices());
        try {
            Rules.check(chosen);
        } catch (RefusalException e) {
            throw new InputException(e.note());
        }
        return new Placing(pose(), tuning, monitor).run(count);
    }

    /** The same way without the search. */
    public Result score(Layer points) throws InputException {
        return score(points, new Monitor() {});
    }

    /** The monitor follows the proof, if there is one. */
    public Result score(Layer points, Monitor monitor) throws InputException {
        PosedJob posed = pose();
        Layer own = Scoring.withoutSites(points, posed.fixed());
        return new Scoring(new PartRunner(posed, tuning, monitor), own, pointsOf(own, posed.log())).run();
    }

    private Layer frame() {
        return region.frame().or(demand::layer).orElseThrow();
    }

    /** Beside a rectangle, columns that are named for longitude and latitude are plain numbers. */
    private double[] pointsOf(Layer points, RunLog log) throws InputException {
        boolean isPlain = region instanceof RegionSource.Rectangle
                && Degrees.lackDatum(points.crs().orElse(crs()));
        return new PointConverter(frame(), statedCrs).pointsOf(isPlain ? points.withCrs(crs()) : points, log);
    }
}
