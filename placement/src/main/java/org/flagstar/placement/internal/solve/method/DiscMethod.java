package org.flagstar.placement.internal.solve.method;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.continuous.covering.CoveringSearch;
import org.flagstar.placement.internal.continuous.covering.FreeDomain;
import org.flagstar.placement.internal.continuous.covering.PCentre;
import org.flagstar.placement.internal.continuous.covering.SiteSurface;
import org.flagstar.placement.internal.continuous.discs.AreaTask;
import org.flagstar.placement.internal.continuous.discs.DensityTask;
import org.flagstar.placement.internal.continuous.discs.DiscBounds;
import org.flagstar.placement.internal.continuous.discs.DiscSpace;
import org.flagstar.placement.internal.continuous.discs.DiscTask;
import org.flagstar.placement.internal.continuous.discs.FewestDiscs;
import org.flagstar.placement.internal.continuous.discs.SlackDescent;
import org.flagstar.placement.internal.geometry.AllowedArea;
import org.flagstar.placement.internal.geometry.region.ReadingOrder;
import org.flagstar.placement.internal.geometry.region.RoundedSites;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.LocalMinimum;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.StoppingRule;
import org.flagstar.placement.internal.optimise.WorkBudget;

/** An objective that is about a radius, for free sites and a demand that is spread out: an area or a density. */
abstract class DiscMethod implements Method {
    private static final long BYTES_PER_SITE = 4000;

    /** For the patches that guide the search in a density. */
    private static final long DENSITY_BYTES = 40_000_000;

    final DiscLayout layout;
    final DiscTask task;

    private DiscMethod(DiscLayout layout) {
        this.layout = layout;
        task = layout.task();
    }

    final long bytesFor(double count) {
        return (long) (BYTES_PER_SITE * (layout.problem().fixedCount() + count))
                + (task instanceof DensityTask ? DENSITY_BYTES : 0);
    }

    @Override
    public long bytes() {
        return bytesFor(task.count());
    }

    final LocalMinimum search(SearchSpace space, Run run) {
        return run.search(space, (value, variables) -> Double.NaN, layout::toCaller);
    }

    /** Shortens the mean while no more than a share lies beyond a radius, and rounds. Given decimals need all that slack. */
    final RoundedSites finished(double[] sites, double radius, double share, Run run) {
        OptionalInt decimals = run.tuning().decimals();
        return layout.round(
                decimals.isPresent() || run.isStopped()
                        ? sites
                        : SlackDescent.of(task.withCount(sites.length / 2), sites, radius, share, run.stop()),
                decimals);
    }

    static Answer answer(RoundedSites rounded, OptionalDouble bound) {
        return Answer.ofObjective(Sites.at(ReadingOrder.sorted(rounded.xy())), rounded.decimals(), bound);
    }

    /** A lower bound on the radius of so many sites. What covers the demand covers any points of it, a p-centre problem. */
    final double provenRadius(double[] best, int count, Run run) {
        double[] points = layout.support().withCount(count).witnesses(best);
        double[] ones = DoubleStream.generate(() -> 1).limit(points.length / 2).toArray();
        Sites fixed = Sites.at(layout.toEngine(layout.problem().fixed().xy()));
        CoveringSearch search = new PCentre(
                new FreeDomain(
                        SiteSurface.plane(AllowedArea.ANYWHERE, points),
                        new PointDemand(points, ones),
                        PlaneDistance.INSTANCE.toNearest(points, fixed, run.workers())),
                count);
        search.advance(new Rng(0, 0), WorkBudget.of(1, run.stop()));
        search.prove(
                run.workers(),
                WorkBudget.of(
                        run.tuning().effort() * CoveringMethod.PROOF / 2,
                        run.proofProgress(Double.NaN, () -> layout.toCaller(best)),
                        run.stop()));
        return search.bound().orElse(0);
    }

    /** The least farthest distance. */
    static final class Farthest extends DiscMethod {
        Farthest(Problem problem, int count) {
            super(DiscLayout.of(problem, count));
        }

        @Override
        public Answer solve(Run run) {
            LocalMinimum best = search(DiscSpace.farthest(layout.support(), 0), run);
            double bound = Math.max(
                    run.isStopped() ? 0 : DiscBounds.farthest(layout.support()),
                    run.proves() ? provenRadius(best.variables(), task.count(), run) : 0);
            double radius = run.isStopped() ? best.value() : task.farthest(best.variables());
            return answer(
                    finished(best.variables(), radius * (1 + 1e-12), 0, run),
                    OptionalDouble.of(layout.frame().unit() * bound));
        }
    }

    /** The most weight within a reach. */
    static final class Coverage extends DiscMethod {
        private static final int MOVING_STEPS = 100;

        private final double radius;
        private final double inner;

        Coverage(Problem problem, int count, double reach) {
            super(DiscLayout.of(problem, count));
            radius = layout.radiusOf(reach);
            inner = layout.innerRadiusOf(reach);
        }

        @Override
        public Answer solve(Run run) {
            double enough = Math.max(0, 1 - DiscBounds.share(task, inner) + 1e-13);
            LocalMinimum best = search(task.coverageSpaces(inner).of(task.count(), enough, new double[0]), run);
            boolean hasSpareSites = best.value() == 0 && task instanceof DensityTask && !run.isStopped();
            double[] sites = hasSpareSites ? nearMedians(run).orElse(best.variables()) : best.variables();
            return answer(
                    finished(sites, inner, best.value() == 0 ? 0 : best.value() + 1e-13, run),
                    task instanceof AreaTask
                            ? OptionalDouble.of(DiscBounds.share(task, radius))
                            : OptionalDouble.empty());
        }

        /** The sites of the least mean, moved until they cover all. No descent takes spare sites to where the weight is. */
        private Optional<double[]> nearMedians(Run run) {
            Tuning tuning = run.tuning();
            Run brief = run.step(
                    new Tuning(0.1 * tuning.effort(), tuning.seed(), tuning.threads(), OptionalInt.empty(), false));
            double[] medians =
                    layout.toEngine(Methods.of(layout.problem().withObjective(new LeastMeanDistance()), task.count())
                            .solve(brief)
                            .sites()
                            .xy());
            LocalMinimum moved = DiscSpace.farthest(layout.support(), inner)
                    .newDescent(run.workers())
                    .descend(
                            medians,
                            new StoppingRule(
                                    1e-8, Double.POSITIVE_INFINITY, MOVING_STEPS, (work, value) -> run.isStopped()));
            return moved.value() <= inner ? Optional.of(moved.variables()) : Optional.empty();
        }
    }

    /** The fewest sites that have a share within a reach. */
    static final class Fewest extends DiscMethod {
        private static final int ROUNDS = 8;
        private static final int PATIENCE = 3;

        /** A round for a density is dear and gains one site, so with many sites there are fewer. */
        private static final double DENSITY_SITE_ROUNDS = 600;

        private final int most;
        private final double share;
        private final double radius;
        private final double inner;
        private final double bound;
        private final DiscTask searched;

        Fewest(Problem problem, int most, FewestSites objective) {
            super(DiscLayout.of(problem, 1));
            this.most = most;
            share = objective.share();
            radius = layout.radiusOf(objective.within());
            inner = layout.innerRadiusOf(objective.within());
            searched = share == 1 ? layout.support() : task;
            bound = DiscBounds.count(searched, radius, share);
        }

        /** False if the allowed area may keep the share out of reach. No count would then do. */
        boolean isAttainable() {
            return layout.isOwnRegion() || bound == 0 || task.canCover(radius, share);
        }

        @Override
        public long bytes() {
            double likely = searched.estimateCount(radius, share, bound);
            return bytesFor(likely > most ? 0 : 1.5 * likely);
        }

        @Override
        public Answer solve(Run run) {
            if (bound == 0) {
                return Answer.ofObjective(Sites.NONE, run.tuning().decimals().orElse(0), OptionalDouble.of(0));
            }
            double rounds = searched instanceof AreaTask
                    ? ROUNDS
                    : DENSITY_SITE_ROUNDS / searched.estimateCount(radius, share, bound);
            double[] best = fewest(inner, new Rounds((int) Math.max(1, Math.min(ROUNDS, rounds)), PATIENCE), run);
            int fewer = best.length / 2 - 1;
            boolean isProven = run.proves() && share == 1 && fewer >= bound && provenRadius(best, fewer, run) > radius;
            RoundedSites rounded = finished(best, inner, 1 - share, run);
            return answer(
                    (run.isStopped() && run.tuning().decimals().isEmpty()) || covers(rounded)
                            ? rounded
                            : withRoomToRound(best, OptionalInt.of(rounded.decimals()), run),
                    task instanceof AreaTask || share == 1
                            ? OptionalDouble.of(isProven ? fewer + 1 : bound)
                            : OptionalDouble.empty());
        }

        private double[] fewest(double reach, Rounds rounds, Run run) {
            if (bound > most || searched.estimateCount(reach, share, bound) > 2.0 * most) {
                throw CoveringMethod.tooMany(most);
            }
            FewestDiscs search = new FewestDiscs(searched, reach, share, (int) bound, most);
            rounds.play(
                    run,
                    rng -> {
                        search.advance(rng, run.workers(), run.stop());
                        return search.best().length;
                    },
                    search::isSettled,
                    () -> {
                        double[] best = search.best();
                        return () -> layout.toCaller(best);
                    });
            if (search.best().length == 0) {
                throw CoveringMethod.tooMany(most);
            }
            return search.best();
        }

        private boolean covers(RoundedSites rounded) {
            return task.withCount(rounded.xy().length / 2).shareBeyond(layout.toEngine(rounded.xy()), radius)
                    <= 1 - share;
        }

        /** Searches again, for discs that are smaller by more than rounding has moved any site. */
        private RoundedSites withRoomToRound(double[] sites, OptionalInt decimals, Run run) {
            double[] reached = layout.toEngine(layout.round(sites, decimals).xy());
            double shift = IntStream.range(0, sites.length)
                    .mapToDouble(at -> Math.abs(sites[at] - reached[at]))
                    .max()
                    .orElseThrow();
            for (double room = 1.5 * shift + radius - inner; room < radius / 2; room *= 1.5) {
                RoundedSites rounded =
                        layout.round(fewest(radius - room, new Rounds(0, 0), run.step(run.tuning())), decimals);
                if (covers(rounded)) {
                    return rounded;
                }
            }
            throw NoteCode.TOO_COARSE.refusal(
                    "rounding to {} decimals is too coarse for such a reach; give more", decimals.orElseThrow());
        }
    }
}
