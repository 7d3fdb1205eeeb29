package org.flagstar.gis.internal.job;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.job.sites.FeatureLoop;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.JobPart;
import org.flagstar.gis.internal.job.sites.RunLog;
import org.flagstar.gis.internal.job.sites.SiteColumns;
import org.flagstar.gis.internal.job.sites.SurveyPlan;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.gis.internal.result.PartResult;
import org.flagstar.gis.internal.result.ProblemMap;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.placement.Note;
import org.flagstar.placement.Score;
import org.flagstar.placement.Symmetry;
import org.flagstar.placement.internal.field.Exclusion;
import org.flagstar.placement.internal.field.Margin;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.geometry.region.VoronoiCells;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.SiteAttribute;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Evaluation;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.order.BuildOrder;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * A job whose inputs are ready for the solvers. It builds the {@link Problem} of each part, reduces each solution to a
 * {@link PartResult}, and collects those into the {@link Result} of one run.
 */
public final class PosedJob {
    /**
     * With more fixed sites than this near a feature, their Voronoi diagram is built first, to drop those that serve
     * none of it. A lower value builds more diagrams; a higher one gives the solver more useless sites.
     */
    private static final int MANY_FIXED = 1000;

    private final JobContext context;
    private final List<JobPart> parts;
    private final RunLog log;
    private final FixedSiteTally tally;

    /** The objective as the solvers get it. */
    private final ObjectiveFunction objective;

    /** Null unless features are taken one by one. */
    private final @Nullable NearbyFixedSites nearby;

    PosedJob(JobContext context, List<JobPart> parts, RunLog log) {
        this(
                context,
                parts,
                log,
                parts.get(0) instanceof JobPart.OneFeature
                        ? new NearbyFixedSites(context.fixed().xy(), context.straightDistance())
                        : null);
    }

    private PosedJob(JobContext context, List<JobPart> parts, RunLog log, @Nullable NearbyFixedSites nearby) {
        this.context = context;
        this.parts = parts;
        this.log = log;
        tally = new FixedSiteTally(context.fixed(), context.criteria().isNearest() && context.isStraight());
        objective = ofLocatedDemand(context);
        this.nearby = nearby;
    }

    /** A share to cover is of all the demand, and so is a greater share of the part that the solvers see. */
    private static ObjectiveFunction ofLocatedDemand(JobContext context) {
        double unlocated = context.demand().unlocated().unservedWeight();
        if (!(context.objective() instanceof FewestSites fewest) || unlocated == 0) {
            return context.objective();
        }
        double located = Arrays.stream(context.demand().rowCentres().weights()).sum();
        return new FewestSites(fewest.within(), Math.min(1, fewest.share() * (located + unlocated) / located));
    }

    /** A copy with its own {@link FixedSiteTally}, for another count of a range. */
    PosedJob forAnotherRun() {
        return new PosedJob(context, parts, log, nearby);
    }

    public JobContext context() {
        return context;
    }

    public List<JobPart> parts() {
        return parts;
    }

    /**
     * Refuses a column of limits that no file has, and doubts the sites that may serve but lack a capacity, a cost or
     * an attraction.
     *
     * @param usesCandidates whether a search or a proof will choose among the candidates
     */
    void checkLimits(GivenSites scored, boolean usesCandidates, boolean hasFreeSites) throws InputException {
        GivenSites candidates = context.sites().candidates();
        SiteColumns limits = new SiteColumns(context.criteria().siteColumns(), log);
        limits.requireColumnsIn(List.of(scored, candidates, context.fixed(), context.competitors()));
        Optional<MappedRegion> region = parts.get(0) instanceof JobPart.Whole whole ? whole.region() : Optional.empty();
        Set<Coordinate> free = context.criteria().siteColumns().isEmpty()
                ? Set.of()
                : new HashSet<>(new PointList(context.sites()
                        .available()
                        .without(context.fixed().sites())
                        .xy()));
        Predicate<Coordinate> isAllowed = at -> usesCandidates
                && free.contains(at)
                && (region.isEmpty() || region.get().covers(at.x, at.y))
                && !context.excluded().covers(at.x, at.y);
        if (!Double.isFinite(context.criteria().rule().capacity())) {
            limits.doubtMissing(
                    SiteAttribute.CAPACITY, List.of(scored, context.fixed()), candidates, isAllowed, hasFreeSites);
        }
        if (context.criteria().goal().siteCost().isEmpty()) {
            limits.doubtMissing(SiteAttribute.COST, List.of(scored), candidates, isAllowed, hasFreeSites);
        }
        if (context.criteria().goal().attraction().isEmpty()) {
            limits.doubtMissing(
                    SiteAttribute.ATTRACTION, List.of(scored, context.fixed()), candidates, isAllowed, hasFreeSites);
        }
        limits.doubtCompetitors(context.competitors());
    }

    RunLog log() {
        return log;
    }

    /** The solver's problem for a part, with only the fixed sites that could serve it. */
    Problem problemOf(JobPart part) {
        Optional<MappedRegion> region = part.region();
        return problemIn(region, fixedSitesOf(region));
    }

    private Problem problemIn(Optional<MappedRegion> region, Sites fixed) {
        AllowedSites inRegion = region.map(this::allowedIn).orElseGet(AllowedSites.Anywhere::new);
        DemandModel demand = context.demand().modelIn(region);
        return new Problem(
                demand,
                context.hasCandidates()
                        ? AllowedSites.AtCandidates.within(
                                context.sites().available(), inRegion.region(), context.excluded())
                        : Exclusion.from(inRegion, context.excluded(), demand, context.straightDistance()),
                context.costs(),
                objective,
                context.rule(),
                fixed,
                // Where samples are drawn, they keep the spacing, and the centres of their cells need not.
                context.survey().samplesPerCell() > 0 ? 0 : context.spacing());
    }

    /**
     * Under equal shares a site gets a whole share however far away it is, so a feature then has only the fixed sites
     * that lie in it.
     */
    private Sites fixedSitesOf(Optional<MappedRegion> region) {
        if (nearby == null) {
            return context.fixed().sites();
        }
        MappedRegion feature = region.orElseThrow();
        boolean needsBackup = context.rule().coverTimes() > 1;
        Sites near = Sites.at(nearby.of(feature, needsBackup ? context.reach().orElse(0) : 0));
        if (context.criteria().rule().isEqual()) {
            return near.where(site -> feature.covers(near.point(site).x, near.point(site).y));
        }
        if (near.count() <= MANY_FIXED || needsBackup || feature.map().ground().isPresent()) {
            return near;
        }
        // New sites only shrink the cells of fixed ones, so a fixed site that serves nothing now never will.
        List<Load> loads = new VoronoiCells(feature.onMap(), feature.map().toMap(near.xy())).loads();
        return near.where(site -> loads.get(site).weight() > 0);
    }

    private AllowedSites allowedIn(MappedRegion region) {
        double margin = context.margin();
        if (margin > 0) {
            return new AllowedSites.Inset(Margin.inside(region, margin, context.straightDistance()));
        }
        Symmetry symmetry = context.siting().symmetry();
        return symmetry == null ? new AllowedSites.InRegion(region) : new AllowedSites.Symmetric(region, symmetry);
    }

    /** A loop over the parts, whose notes name the file of what is served. */
    FeatureLoop loop() {
        return new FeatureLoop(
                context.referenceLayer(),
                context.demand().source().orElse(context.referenceLayer().source()),
                log,
                context.threads());
    }

    /** Evaluates a part's solution, and keeps what the result needs of it. */
    PartResult resultOf(JobPart part, Solution solution, boolean isProofRequested) {
        tally.add(solution);
        Evaluation evaluation;
        try (Workers workers = workersFor(part)) {
            evaluation = evaluate(solution, context.objective(), workers);
        }
        if (part instanceof JobPart.Whole) {
            return new PartResult(part, solution.sites(), evaluation, () -> solution);
        }
        // All features share one list of fixed sites, so each keeps only those that serve some of it.
        Sites sites = solution.sites();
        Sites serving = servingFixedSites(part, solution);
        Score withServing = solution.scoreWithFixed(serving.count());
        // That recomputes the closed-form bound for the smaller count. A bound from a proof or from the search among
        // candidates cannot be recomputed here, so it is carried over.
        Score score = (isProofRequested || solution.problem().allowed() instanceof AllowedSites.AtCandidates)
                        && solution.score().lowerBound().isPresent()
                ? withServing.withLowerBound(solution.score().lowerBound().orElseThrow())
                : withServing;
        // There may be too many features to keep each one's problem and cells, so both are rebuilt on demand.
        return new PartResult(
                part,
                sites,
                evaluation.withScore(score),
                () -> Solution.reassigning(problemIn(part.region(), serving), sites, score)
                        .get());
    }

    /** Features that are taken one by one share the threads already. */
    private Workers workersFor(JobPart part) {
        return new Workers(part instanceof JobPart.Whole ? context.threads() : 1);
    }

    private Evaluation evaluate(Solution solution, ObjectiveFunction whole, Workers workers) {
        return Evaluation.of(solution, context.reach(), workers)
                .withUnserved(context.demand().unlocated().unservedWeight(), whole);
    }

    /** The order in which to build a solution's new sites; none unless that was asked for. */
    BuildOrder orderOf(JobPart part, Solution solution) {
        if (context.survey().order() != SurveyPlan.Order.GAIN) {
            return BuildOrder.NONE;
        }
        try (Workers workers = workersFor(part)) {
            return BuildOrder.of(
                    solution, step -> evaluate(step, step.problem().objective(), Workers.serial()), workers);
        }
    }

    /** A site that backs others up serves too, though no demand goes to it. */
    private Sites servingFixedSites(JobPart part, Solution solution) {
        Sites fixed = solution.problem().fixed();
        if (fixed.count() == 0) {
            return fixed;
        }
        List<Load> loads = solution.assignment().loads();
        IntPredicate backsUp = context.rule().coverTimes() > 1
                ? NearbyFixedSites.mayReach(
                        part.region().orElseThrow(), fixed, context.reach().orElse(0))
                : site -> false;
        return fixed.where(site -> loads.get(solution.sites().count() + site).weight() > 0 || backsUp.test(site));
    }

    /** Collects the parts' results with the notes of the run. The parameters are those of {@link Result}. */
    Result result(
            List<PartResult> results,
            OptionalInt decimals,
            boolean isComplete,
            boolean isProofRequested,
            GivenSites scored)
            throws InputException {
        List<Note> notes = new ArrayList<>(log.notes());
        ShortfallNotes.noteUnlocated(context, results.get(0).evaluation(), notes::add);
        // Sites that are only scored are reported as they are.
        ShortfallNotes.noteAcrossFeatures(
                context, results, note -> notes.add(scored.count() > 0 ? note.accepted() : log.checked(note)));
        notes.addAll(tally.notes());
        ResultChecks checks = new ResultChecks(this);
        checks.noteCandidates(scored, notes::add);
        checks.noteConversion(results, notes::add);
        return new Result(
                context,
                results,
                bareArea(results),
                decimals,
                isComplete,
                isProofRequested,
                scored,
                List.copyOf(notes),
                log.skipped(),
                Optional::empty);
    }

    /** A covered share is of all the features, also of those that no site serves. */
    private double bareArea(List<PartResult> results) {
        if (results.size() == parts.size() || context.reach().isEmpty()) {
            return 0;
        }
        Set<JobPart> served = results.stream().map(PartResult::part).collect(Collectors.toSet());
        return parts.stream()
                .filter(part -> !served.contains(part))
                .mapToDouble(JobPart::area)
                .sum();
    }

    /** Whether a feature without a site of its own must be scored, as fixed sites may cover a share of it. */
    boolean mayBeCoveredByFixed(JobPart part) {
        return context.reach().isPresent()
                && context.fixed().count() > 0
                && fixedSitesOf(part.region()).count() > 0;
    }

    /** The region and the demand on one plane, before there are any sites. */
    public ProblemMap map() {
        return new ProblemMap(context, parts);
    }
}
