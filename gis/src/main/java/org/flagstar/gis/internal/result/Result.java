package org.flagstar.gis.internal.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.crs.LayerConversion;
import org.flagstar.gis.internal.job.demand.UnlocatedDemand;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.JobPart;
import org.flagstar.gis.internal.job.travel.RoadDistance;
import org.flagstar.gis.internal.layer.ExtendedLayer;
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.placement.BuildStep;
import org.flagstar.placement.Note;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.Lazy;
import org.flagstar.placement.internal.field.Walk;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.DecimalGrid;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.solve.Evaluation;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.Today;
import org.flagstar.placement.internal.solve.assignment.AreaAssignment;
import org.flagstar.placement.internal.solve.assignment.PointAssignment;
import org.flagstar.placement.internal.solve.order.BuildOrder;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * The sites of one run of a job, with how well they serve the demand. Immutable.
 *
 * @param parts at least one
 * @param bareArea the area of the features that have no site, and so no part here, if it counts as unserved
 * @param roundedTo the number of decimals of the sites; empty if they keep those that they were given with
 * @param isComplete false if a monitor ended the work early
 * @param isProofRequested whether a proof was asked for; it need not have closed the gap
 * @param scored the sites that were given to be scored, if any
 * @param notes what was repaired, converted or passed over
 * @param skipped why each feature that could not be used was left out
 * @param lazyComparison see {@link #comparison}
 */
public record Result(
        JobContext context,
        List<PartResult> parts,
        double bareArea,
        OptionalInt roundedTo,
        boolean isComplete,
        boolean isProofRequested,
        GivenSites scored,
        List<Note> notes,
        List<Note> skipped,
        Supplier<Optional<Comparison>> lazyComparison) {

    /** The same result with a {@link #comparison}. */
    public Result comparedWith(Supplier<Optional<Result>> today) {
        return new Result(
                context,
                parts,
                bareArea,
                roundedTo,
                isComplete,
                isProofRequested,
                scored,
                notes,
                skipped,
                new Lazy<>(() -> today.get().map(before -> Comparison.of(before, this))));
    }

    /** How this differs from today's network; empty if no site is open today. The first call works it out. */
    public Optional<Comparison> comparison() {
        return lazyComparison.get();
    }

    /** Today's network, as a result of its own for the same demand. */
    public Optional<Result> today() {
        return comparison().map(Comparison::today);
    }

    /** The candidates that are open today, apart from those that are fixed sites. */
    public Sites candidatesOpenToday() {
        return Today.among(context.sites().candidates().sites(), context.fixed().sites());
    }

    /** The sites that are not open today. The features must not be taken one by one. */
    public Sites opened() {
        return Today.opened(parts.get(0).sites());
    }

    /** The candidates that are open today, and are not among the sites. */
    public Sites closed() {
        return candidatesOpenToday().without(parts.get(0).sites());
    }

    /** The sites without the fixed ones, part by part, in the output system. */
    public List<Coordinate> points() {
        return converted(xy(PartResult::sites));
    }

    /** The points that plain output lists: the samples if any were drawn, and otherwise the {@link #points}. */
    public List<Coordinate> outputPoints() {
        return converted(xy(PartResult::samplesOrSites));
    }

    /**
     * The order in which to build the {@link #points}, part by part and in the output unit; empty unless it was asked
     * for.
     */
    public List<BuildStep> steps() {
        List<BuildStep> steps = new ArrayList<>();
        int offset = 0;
        for (PartResult part : parts) {
            for (BuildOrder.Step step : part.order().steps()) {
                steps.add(new BuildOrder.Step(offset + step.site(), step.after(), step.gain())
                        .converted(context.outputScale(), context.weightScale()));
            }
            offset += part.sites().count();
        }
        return List.copyOf(steps);
    }

    public boolean hasSamples() {
        return context.survey().samplesPerCell() > 0;
    }

    /** The total length of the parts' routes in the output unit; empty unless the points are in walking order. */
    public OptionalDouble walkLength() {
        return context.survey().isInWalkingOrder()
                ? OptionalDouble.of(context.outputScale()
                        * parts.stream()
                                .flatMapToDouble(part ->
                                        Arrays.stream(Walk.legs(part.samplesOrSites(), context.straightDistance())))
                                .sum())
                : OptionalDouble.empty();
    }

    private List<Coordinate> converted(double[] xy) {
        Conversion conversion = context.conversion();
        List<Coordinate> found = new PointList(xy);
        return conversion.isIdentity()
                ? found
                : new LazyList<>(found.size(), site -> conversion.apply(found.get(site)));
    }

    /** All the fixed sites, in the order of their file and in the output system. */
    public List<Coordinate> fixedPoints() {
        return new PointList(PointList.mapped(context.fixed().xy(), context.conversion()::rounded));
    }

    /** How many decimal places write the sites out in full. */
    public int decimals() {
        Conversion conversion = context.conversion();
        if (!conversion.isIdentity()) {
            return context.wantedDecimals().orElse(conversion.target().decimals());
        }
        return roundedTo.isPresent() ? roundedTo.getAsInt() : DecimalGrid.placesOf(xy(PartResult::sites));
    }

    /** The {@link #score} in the output unit. */
    public Score reportedScore() {
        Score score = score();
        double scale = context.outputScale();
        return new Score(
                score.count(),
                context.weightScale() * score.weight(),
                scale * score.meanDistance(),
                scale * score.maxDistance(),
                score.lowerBound().isPresent()
                        ? OptionalDouble.of(scale * score.lowerBound().getAsDouble())
                        : OptionalDouble.empty(),
                score.outside());
    }

    public boolean isScored() {
        return scored.count() > 0;
    }

    /** The score in the working unit. Over several parts, means are weighted by area. */
    public Score score() {
        List<Score> scores = new ArrayList<>();
        for (PartResult part : parts) {
            scores.add(part.score());
        }
        return Score.combined(scores);
    }

    /** The objective's value and bound, over all parts. */
    public Evaluation evaluation() {
        Evaluation all = Evaluation.combined(
                        parts.stream().map(PartResult::evaluation).toList())
                .withUnserved(bareArea, parts.get(0).evaluation().objective());
        // A fixed site may serve several features or none, so its cost is in no part and is added once here.
        return isByFeature() && all.objective() instanceof LeastCost cost
                ? all.plusSiteCost(
                        cost.costOfAll(Sites.NONE, context.fixed().sites().without(scored.sites())))
                : all;
    }

    /** The weight that has no site or, for an area, that in the square of the output unit. */
    public double reportedUnserved() {
        return context.weightScale() * evaluation().unserved();
    }

    /** The bound on the objective; if that is a distance, in the output unit. */
    public OptionalDouble reportedObjectiveBound() {
        return evaluation().bound().stream().map(this::inOutputUnit).findAny();
    }

    /** Converts a value of the objective, which changes it only if it is a distance. */
    public double inOutputUnit(double value) {
        return context.objective().unit() == ObjectiveFunction.Unit.DISTANCE ? context.outputScale() * value : value;
    }

    /**
     * How much of its capacity each site uses, in the order of the table of points: the sum of its demand's loads or,
     * without a column of loads, of its weights. An area is in the square of the output unit.
     */
    public double[] loads() {
        double scale = context.weightScale();
        return parts.stream()
                .flatMapToDouble(
                        part -> Arrays.stream(part.solution().get().assignment().usedCapacities()))
                .map(load -> context.demand().rounded(scale * load))
                .toArray();
    }

    /** False if no demand has a site. The distances of the score are then 0, and mean nothing. */
    public boolean servesAny() {
        return score().weight() > 0;
    }

    /** Whether a map can show the demand that is served worst, as there is some and it has a location. */
    public boolean hasWorstSpot() {
        UnlocatedDemand unlocated = context.demand().unlocated();
        if (unlocated.areJoined() && parts.get(0).solution().get().assignment() instanceof PointAssignment points) {
            double worst = score().maxDistance();
            return servesAny()
                    && unlocated
                            .standIns()
                            .noneMatch(row -> unlocated.weights()[row] > 0 && points.distance(row) == worst);
        }
        return servesAny();
    }

    /** False if a table of costs names the sites, and no file says where they are. */
    public boolean hasSiteCoordinates() {
        return context.sites().hasCoordinates();
    }

    /** False if a table of costs names the demand points, and no file says where they are. */
    public boolean hasDemandCoordinates() {
        return context.demand().unlocated().areJoined()
                || context.demand().rows().map(Places::hasGeometry).orElse(true);
    }

    /** Whether the sites and the demand both have coordinates, as a map and cells need. */
    public boolean isMappable() {
        return hasSiteCoordinates() && hasDemandCoordinates();
    }

    /** Whether the features of a layer were solved one by one. */
    public boolean isByFeature() {
        return parts.get(0).part() instanceof JobPart.OneFeature;
    }

    /** Whether the demand has weights, and is not just an area. */
    public boolean isWeighted() {
        return context.demand().source().isPresent();
    }

    /** Whether the sites are chosen from a list that names them. */
    public boolean hasNamedSites() {
        return !context.sites().names().isEmpty();
    }

    /** The name of each of the {@link #points}, if sites {@linkplain #hasNamedSites have names}; null if unlisted. */
    public List<@Nullable String> names() {
        return parts.stream().flatMap(part -> namesOf(part.sites()).stream()).toList();
    }

    /** The same for any of the job's sites. */
    public List<@Nullable String> namesOf(Sites sites) {
        return Arrays.stream(sites.numbers())
                .<@Nullable String>mapToObj(
                        number -> number < 0 ? null : context.sites().names().get(number))
                .toList();
    }

    /**
     * The table of the {@link #assignedRows}, which must be present, with each row's site today if there is a
     * comparison.
     */
    public ExtendedLayer assignmentTable() {
        ExtendedLayer table = assignedRows().orElseThrow().table(RowFigures.of(this));
        return comparison().map(comparison -> comparison.addTo(table, this)).orElse(table);
    }

    /** Each row of the demand with its site; empty if the demand has no rows. */
    public Optional<AssignedRows> assignedRows() {
        return context.demand().rows().map(LayerRows::of).map(listed -> {
            Layer rows = listed.all();
            Solution solution = parts.get(0).solution().get();
            Crs wanted = context.output().crs();
            return new AssignedRows(
                    wanted == null || !hasDemandCoordinates() || rows.crs().equals(Optional.of(wanted))
                            ? rows
                            : LayerConversion.to(wanted, rows),
                    listed.indexAmongLocated(),
                    context.demand().rowCentres(),
                    context.demand()
                            .served(solution.assignment(), context.reach().orElse(0)),
                    context.outputScale(),
                    siteNames(solution),
                    context.reach().isPresent(),
                    offRoad(solution));
        });
    }

    private static @Nullable IntToDoubleFunction offRoad(Solution solution) {
        if (!(solution.problem().distance() instanceof RoadDistance roads
                && solution.assignment() instanceof PointAssignment served)) {
            return null;
        }
        PointList points = new PointList(served.demand().xy());
        Sites sites = solution.sites().plus(solution.problem().fixed());
        return row -> roads.offRoad(points.get(row), sites.point(served.site(row)));
    }

    /** The name of each of a solution's sites, the fixed ones included; empty if no file names its sites. */
    private List<@Nullable String> siteNames(Solution solution) {
        OptionalInt ofFixed = context.fixed().nameColumn();
        OptionalInt ofScored = scored.nameColumn();
        if (ofFixed.isEmpty() && ofScored.isEmpty() && !hasNamedSites()) {
            return List.of();
        }
        int[] rows = context.fixed().rowsOf(solution, isScored());
        Sites all = solution.sites().plus(solution.problem().fixed());
        return IntStream.range(0, rows.length)
                .<@Nullable String>mapToObj(site -> hasNamedSites() && all.number(site) >= 0
                        ? context.sites().names().get(all.number(site))
                        : rows[site] < 0 && site < scored.count()
                                ? scored.name(site, ofScored)
                                : context.fixed().name(rows[site], ofFixed))
                .toList();
    }

    /**
     * The mean distance estimated at the midpoints of a grid with so many cells to a unit of length. The demand must be
     * a uniform rectangle.
     */
    public double gridMeanDistance(double cellsPerUnit) {
        return ((AreaAssignment) parts.get(0).solution().get().assignment()).gridMeanDistance(cellsPerUnit);
    }

    private double[] xy(Function<PartResult, Sites> sites) {
        if (parts.size() == 1) {
            return sites.apply(parts.get(0)).xy();
        }
        return parts.stream()
                .flatMapToDouble(part -> Arrays.stream(sites.apply(part).xy()))
                .toArray();
    }

    /**
     * The samples if any were asked for, and otherwise the new sites, in the order of their table and in the working
     * coordinate system.
     */
    public List<Coordinate> numberedPoints() {
        return parts.stream()
                .flatMap(part -> new PointList((hasSamples() ? part.samples().points() : part.sites()).xy()).stream())
                .toList();
    }
}
