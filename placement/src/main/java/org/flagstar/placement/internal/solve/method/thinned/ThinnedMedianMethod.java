package org.flagstar.placement.internal.solve.method.thinned;

import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.PricingDistance;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Rules;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.WorkBudget;
import org.flagstar.placement.internal.solve.method.median.MedianMethod;
import org.flagstar.placement.internal.solve.method.median.MedianTables;
import org.flagstar.placement.internal.solve.method.median.PilotTables;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.run.RatedAnswer;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * Does what {@link MedianMethod} does, where the table of points and candidates would be too large. Its time
 * and memory follow the sizes of the network and of the demand, and not their product. It runs {@link PricingRounds}, of which more effort only adds more.
 */
public final class ThinnedMedianMethod implements Method {
    /** Up to this many costs, the whole table is as fast, and gives a tighter bound. */
    private static final double MAX_WHOLE_COSTS = 3e6;

    // The same for the candidates that the reduced costs do not rule out, without a proof and with one.
    private static final double MAX_CORE_COSTS = 5e5;

    private static final double MAX_PROVEN_COSTS = 2e7;

    /** The first guess at a free count. */
    private static final int FIRST_COUNT = 10;

    /** The work of the rounds at the default effort, in nodes visited. More tightens the bound, and is slower. */
    private static final double BUDGET = 6e7;

    /** In a straight line, neighbouring candidates are much alike, so later rounds add less. */
    private static final double STRAIGHT_BUDGET = 2e7;

    private static final double PROOF_BUDGET = 1.5e9;

    /** Without a proof, the rounds end at this gap. */
    private static final double SMALL_GAP = 1e-4;

    /** A gap above this gets a second round at any effort, unless that is more work than {@link #MAX_SECOND_ROUND}. */
    private static final double LARGE_GAP = 0.02;

    private static final double MAX_SECOND_ROUND = 3e8;

    private static final long BYTES_PER_POINT = 300;
    private static final long BYTES_PER_CANDIDATE = 200;

    private final Problem problem;
    private final Sites candidates;
    private final int count;
    private final int most;

    public ThinnedMedianMethod(Problem problem, int count) {
        this.problem = problem;
        this.count = count;
        candidates = problem.candidates().orElseThrow();
        most = problem.objective().choosesCount() ? Math.min(count, candidates.count()) : count;
        Rules.checkCount(candidates, most);
    }

    /** Whether the distance can price the candidates, and the whole table may be too large. */
    public static boolean suits(Problem problem, int count) {
        Sites candidates = problem.candidates().orElseThrow();
        if (problem.distance() instanceof StraightDistance) {
            // Patches also bound the memory, and are faster where they are fine enough.

            MedianTables tables = new MedianTables(problem, candidates, count);
            return problem.demand() instanceof PointDemand
                    && problem.objective() instanceof LeastMeanDistance
                    && count > 0
                    && count < candidates.count()
                    && (tables.isCoarse() || tables.isOversized());
        }
        return problem.distance() instanceof PricingDistance
                && costsOf(problem, candidates.count(), problem.objective().choosesCount() ? 1 : count, 0)
                        > MAX_WHOLE_COSTS;
    }

    private static double costsOf(Problem problem, int candidates, int expected, int fixed) {
        return candidates <= expected
                ? 0
                : (double) ((PointDemand) problem.demand()).weights().length
                        * new CostTable.Size(candidates, fixed, expected).rowLength();
    }

    @Override
    public long estimatedBytes() {
        int points = ((PointDemand) problem.demand()).weights().length;
        return BYTES_PER_POINT * points
                + BYTES_PER_CANDIDATE * candidates.count()
                + PricingRounds.bytes(points, firstGuess() + problem.fixedCount());
    }

    private int firstGuess() {
        return problem.objective().choosesCount() ? Math.min(most, FIRST_COUNT) : most;
    }

    @Override
    public Answer solve(RunContext run) {
        Thinning thinning = new Thinning(problem, candidates, run.workers());
        try {
            int expected = expectedCount(thinning, run);
            int fixed = thinning.withFixed(expected) - expected;
            return costsOf(problem, candidates.count(), expected, fixed) <= MAX_WHOLE_COSTS && !run.isStopped()
                    ? new MedianMethod(problem, count).solve(run)
                    : search(new PricingRounds(problem, thinning, most, expected, run), run);
        } catch (RefusalException refusal) {
            if (refusal.note().code() != NoteCode.EMPTY) {
                throw refusal;
            }
            // No row has a column in reach, so the whole table has few costs if it has any.
            return new MedianMethod(problem, count).solve(run);
        }
    }

    /** The number of sites that the tables should suit, which {@link PilotTables} finds on ever finer columns. */
    private int expectedCount(Thinning thinning, RunContext run) {
        int expected = firstGuess();
        for (int before = 0; problem.objective().extendsMean() && expected > 2 * before && !run.isStopped(); ) {
            before = expected;
            int all = thinning.withFixed(expected);
            int[] columns =
                    thinning.firstColumns(new double[candidates.count()], Thinning.countFor(20, all), firstGuess());
            PointDemand rows = ClusteredRows.of(
                            (PointDemand) problem.demand(),
                            problem.distance(),
                            Thinning.countFor(40, all),
                            run.workers())
                    .demand();
            expected = PilotTables.fitted(
                            new MedianTables(
                                    problem.withDemand(rows),
                                    candidates.select(columns),
                                    Math.min(most, columns.length)),
                            run)
                    .expected();
        }
        return expected;
    }

    private Answer search(PricingRounds rounds, RunContext run) {
        boolean proves = run.settings().proves();
        WorkBudget budget = run.budget(
                proves ? PROOF_BUDGET : problem.distance() instanceof StraightDistance ? STRAIGHT_BUDGET : BUDGET);
        for (int round = 0; !run.isStopped(); round++) {
            boolean isNeeded =
                    round == 0 || (round == 1 && rounds.gap() > LARGE_GAP && rounds.workPerRound() < MAX_SECOND_ROUND);
            if (!isNeeded
                    && (rounds.gap() <= (proves ? 0 : SMALL_GAP)
                            || rounds.hasStalled()
                            || budget.remaining() < rounds.workPerRound())) {
                break;
            }
            budget.spend(rounds.workPerRound());
            double share = Math.min(1, (double) rounds.workPerRound() / Math.max(1, budget.limit()));
            double end = Math.min(1, budget.fractionSpent());
            rounds.next(round == 0 || !isNeeded ? run.phase(end - share, end) : run.auxiliary());
        }
        Answer answer = Answer.ofCandidates(candidates.select(rounds.incumbent()))
                .withBound(problem.objective(), rounds.bound());
        return run.isStopped()
                ? answer
                : solvedOnCore(answer, rounds, run.proves() ? MAX_PROVEN_COSTS : MAX_CORE_COSTS, run);
    }

    /** Solves among the candidates that could be in a better answer, if their table has at most so many costs. */
    private Answer solvedOnCore(Answer answer, PricingRounds rounds, double maxCosts, RunContext run) {
        int[] core = rounds.notRuledOut();
        Method method = new MedianMethod(problem.among(candidates.select(core)), count);
        if (costsOf(problem, core.length, Math.max(1, rounds.incumbent().length), problem.fixedCount()) > maxCosts
                || method.estimatedBytes() > Runtime.getRuntime().maxMemory() / 2) {
            return answer;
        }
        RatedAnswer known = RatedAnswer.of(problem, answer, run.workers());
        RatedAnswer found = RatedAnswer.of(problem, method.solve(run.silent(run.settings())), run.workers());
        RatedAnswer best = found.isBetterThan(known) ? found : known;
        return best.withBound(problem.objective(), Math.max(known.boundFor(best), found.boundFor(best)));
    }
}
