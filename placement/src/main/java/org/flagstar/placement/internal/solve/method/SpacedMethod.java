package org.flagstar.placement.internal.solve.method;

import java.util.Optional;
import java.util.Set;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.TooLargeException;
import org.flagstar.placement.internal.discrete.spacing.ConflictGraph;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.Spacing;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.Method;
import org.flagstar.placement.internal.solve.method.run.RunContext;

/**
 * Solves any problem whose sites must keep a spacing. It first solves the <em>relaxed</em> problem, which is the same
 * without the spacing. That gives a bound, and is the answer if it happens to keep the spacing. Otherwise {@link
 * SpacedCandidates} or {@link SpacedFreeSites} goes on from there.
 */
record SpacedMethod(Problem problem, int count) implements Method {
    /** The share of the reported progress that the relaxed problem has. */
    private static final double RELAXED_SHARE = 0.3;

    private Method relaxedMethod() {
        return Methods.of(problem.withSpacing(0), count);
    }

    @Override
    public long estimatedBytes() {
        long candidates = problem.candidates().map(Sites::count).orElse(0);
        return relaxedMethod().estimatedBytes()
                + Integer.BYTES * Math.min(candidates * candidates, ConflictGraph.MAX_REMEMBERED);
    }

    @Override
    public Answer solve(RunContext run) {
        Answer relaxed = relaxedMethod().solve(run.phase(0, RELAXED_SHARE));
        if (Spacing.brokenBy(problem, relaxed.sites()).isEmpty()) {
            return relaxed;
        }
        RunContext rest = run.after(RELAXED_SHARE);
        return problem.hasFreeSites()
                ? new SpacedFreeSites(problem, count, relaxed, rest).solve()
                : new SpacedCandidates(problem, count, rest).solve(relaxed);
    }

    /** Empty if the method refuses, as it may once the spacing has taken away candidates that the demand needs. */
    static Optional<Answer> attempt(Problem problem, int count, RunContext run) {
        try {
            Method method = Methods.of(problem, count);
            TooLargeException.requireHeap("keeping the spacing", method.estimatedBytes());
            return Optional.of(method.solve(run));
        } catch (RefusalException refusal) {
            if (Set.of(NoteCode.OVER_CAPACITY, NoteCode.EMPTY, NoteCode.TOO_CLOSE)
                    .contains(refusal.note().code())) {
                return Optional.empty();
            }
            throw refusal;
        }
    }

    /**
     * The refusal of a count for which no sites were found.
     *
     * @param advice what would work
     */
    static RefusalException notFound(int count, boolean isProven, RunContext run, String advice) {
        String sites = count == 1 ? "{} site" : "{} sites";
        return NoteCode.TOO_CLOSE.refusal(
                isProven
                        ? "the spacing leaves no room for " + sites + "; " + advice
                        : run.isStopped()
                                ? "the search was stopped before it found room for " + sites + " at the spacing"
                                : "no way was found to fit " + sites + " at the spacing, though there may be one; "
                                        + advice,
                count);
    }

    static RefusalException limitsNotKept() {
        return NoteCode.TOO_CLOSE.refusal(
                "no sites were found that keep the spacing and can serve the demand within its limits; give a shorter spacing");
    }
}
