package org.flagstar.gis.internal.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.result.PartResult;
import org.flagstar.gis.internal.result.ProblemMap;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.Setting;
import org.flagstar.gis.internal.sites.FeatureLoop;
import org.flagstar.gis.internal.sites.GivenSites;
import org.flagstar.gis.internal.sites.Part;
import org.flagstar.gis.internal.sites.RunLog;
import org.flagstar.gis.internal.sites.SiteList;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.Score;
import org.flagstar.placement.Symmetry;
import org.flagstar.placement.internal.field.Margin;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.geometry.region.VoronoiCells;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Evaluation;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.assignment.Assigner;
import org.jspecify.annotations.Nullable;

/** A job that is ready for one run, with a problem for each of its parts. */
public final class PosedJob {
    /** Of more fixed sites near a feature, it pays to find out first which of them serve it. */
    private static final int MANY_FIXED = 1000;

    private final Setting setting;
    private final List<Part> parts;
    private final @Nullable Symmetry symmetry;
    private final RunLog log;
    private final FixedSiteTally tally;
    private final ObjectiveFunction goal;

    /** Null unless features are taken one by one. */
    private final @Nullable NearbySites nearby;

    PosedJob(Setting setting, List<Part> parts, @Nullable Symmetry symmetry, RunLog log) {
        this(
                setting,
                parts,
                symmetry,
                log,
                parts.get(0) instanceof Part.Single
                        ? new NearbySites(setting.fixed().xy(), setting.distance())
                        : null);
    }

    private PosedJob(
            Setting setting, List<Part> parts, @Nullable Symmetry symmetry, RunLog log, @Nullable NearbySites nearby) {
        this.setting = setting;
        this.parts = parts;
        this.symmetry = symmetry;
        this.log = log;
        tally = new FixedSiteTally(
                setting.fixed(),
                setting.criteria().isNearest() && setting.routing().isStraight());
        goal = setting.objective();
        this.nearby = nearby;
    }

    /** The same job, with its own account of what the fixed sites serve. */
    PosedJob forAnotherRun() {
        return new PosedJob(setting, parts, symmetry, log, nearby);
    }

    public Setting setting() {
        return setting;
    }

    public List<Part> parts() {
        return parts;
    }

    public double[] fixed() {
        return setting.fixed().xy();
    }

    public RunLog log() {
        return log;
    }

    /** The five choices for a part, among those of the job's fixed sites that could serve it. */
    Problem problemOf(Part part) {
        Optional<MappedRegion> region = part.region();
        return problemIn(region, fixedSitesOf(region));
    }

    private Problem problemIn(Optional<MappedRegion> region, Sites fixed) {
        AllowedSites free = region.map(this::allowedIn).orElseGet(AllowedSites.Anywhere::new);
        return new Problem(
                setting.demand().in(region),
                setting.routing().candidatesIn(free.region()).orElse(free),
                setting.routing().distance(),
                goal,
                setting.rule(),
                fixed);
    }

    /** A site takes a whole share however far off it is, so a feature is shared only with those that lie in it. */
    private Sites fixedSitesOf(Optional<MappedRegion> region) {
        if (nearby == null) {
            return setting.fixed().sites();
        }
        MappedRegion feature = region.orElseThrow();
        Sites near = Sites.at(nearby.of(feature));
        if (setting.criteria().sharing().isEqual()) {
            return near.where(site -> feature.covers(near.point(site).x, near.point(site).y));
        }
        if (near.count() <= MANY_FIXED) {
            return near;
        }
        // New sites only take ground away, so a fixed site that serves none of it now never will.
        List<Load> loads = new VoronoiCells(feature.onMap(), feature.map().toMap(near.xy())).loads();
        return near.where(site -> loads.get(site).weight() > 0);
    }

    private AllowedSites allowedIn(MappedRegion region) {
        double margin = setting.field().marginIn(setting);
        if (margin > 0) {
            return new AllowedSites.Inset(Margin.inside(region, margin, setting.distance()));
        }
        return symmetry == null ? new AllowedSites.InRegion(region) : new AllowedSites.Symmetric(region, symmetry);
    }

    /** A loop over the parts, whose notes name the file of what is served. */
    FeatureLoop loop() {
        return new FeatureLoop(
                setting.frame(),
                setting.demand().source().orElse(setting.frame().source()),
                log,
                setting.threads());
    }

    /** What a result keeps of a part's solution. */
    PartResult keep(Part part, Solution solution, boolean isProven) {
        tally.add(solution);
        Evaluation evaluation = Evaluation.of(solution, setting.reach());
        if (part instanceof Part.Whole) {
            return new PartResult(part, solution.sites(), evaluation, () -> solution);
        }
        // All features share one list of fixed sites, so each keeps only those that serve some of it.
        Sites sites = solution.sites();
        Sites serving = servingFixedSites(solution);
        Score among = solution.scoreWithFixed(serving.count());
        Score score = (isProven || solution.problem().allowed() instanceof AllowedSites.AtCandidates)
                        && solution.score().lowerBound().isPresent()
                ? among.withLowerBound(solution.score().lowerBound().orElseThrow())
                : among;
        // There may be too many features to keep each one's cells, so its own rule makes them again when they are
        // needed.
        return new PartResult(part, sites, evaluation.withScore(score), () -> {
            Problem problem = problemIn(part.region(), serving);
            return new Solution(problem, sites, Assigner.assign(problem, sites, Workers.serial()), score);
        });
    }

    private static Sites servingFixedSites(Solution solution) {
        Sites fixed = solution.problem().fixed();
        if (fixed.count() == 0) {
            return fixed;
        }
        List<Load> loads = solution.assignment().loads();
        return fixed.where(site -> loads.get(solution.sites().count() + site).weight() > 0);
    }

    Result result(
            List<PartResult> results, OptionalInt decimals, boolean isComplete, boolean isProven, GivenSites scored)
            throws InputException {
        List<Note> notes = new ArrayList<>(log.notes());
        notes.addAll(tally.notes());
        remarkOnCandidates(scored, notes::add);
        remarkOnConversion(results, notes::add);
        return new Result(setting, results, decimals, isComplete, isProven, scored, List.copyOf(notes), log.skipped());
    }

    private void remarkOnCandidates(GivenSites scored, Consumer<Note> notes) {
        SiteList list = setting.routing().sites();
        if (list.names().isEmpty()) {
            return;
        }
        String source = list.candidates().layer().source();
        int all = list.candidates().sites().count();
        if (parts.get(0) instanceof Part.Whole
                && problemOf(parts.get(0)).allowed() instanceof AllowedSites.AtCandidates inside
                && inside.candidates().count() < all) {
            notes.accept(NoteCode.NOT_ALLOWED
                    .note(
                            "left out {} of its {} candidates, as outside the region",
                            all - inside.candidates().count(),
                            all)
                    .at(source));
        }
        Sites strays = scored.sites()
                .where(site -> scored.sites().number(site) < 0)
                .without(setting.fixed().sites());
        if (strays.count() > 0) {
            notes.accept(NoteCode.NOT_ALLOWED
                    .note(
                            "{} of its points " + (strays.count() == 1 ? "is" : "are")
                                    + " at no candidate of {}, and so counted as outside",
                            strays.count(),
                            source)
                    .at(scored.layer().source()));
        }
    }

    /** Tries the sites, so that one without a place in the output's system is refused before anything is written. */
    private void remarkOnConversion(List<PartResult> results, Consumer<Note> notes) throws InputException {
        Conversion conversion = setting.conversion();
        if (conversion.isIdentity()) {
            return;
        }
        try {
            results.forEach(result -> new PointList(result.sites().xy()).forEach(conversion::apply));
            new PointList(fixed()).forEach(conversion::apply);
        } catch (RefusalException e) {
            throw loop().refuse(NoteCode.CRS_MISMATCH.note("a site lies beyond the map of {}", setting.outputCrs()));
        }
        if (conversion.note().code() == NoteCode.DATUM_SHIFT) {
            notes.accept(conversion.note().at("the output"));
        }
    }

    /** The region and the demand on one plane, before there are any sites. */
    public ProblemMap map() {
        return new ProblemMap(setting, parts);
    }
}
