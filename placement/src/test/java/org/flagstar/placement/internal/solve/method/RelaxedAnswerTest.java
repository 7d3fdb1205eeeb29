package org.flagstar.placement.internal.solve.method;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.FewestSites;
import org.flagstar.placement.internal.model.LeastMeanDistance;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.Spacing;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.method.run.Answer;
import org.flagstar.placement.internal.solve.method.run.RatedAnswer;
import org.flagstar.placement.internal.solve.method.run.RunContext;
import org.flagstar.placement.internal.solve.method.run.SolverSettings;
import org.junit.jupiter.api.Test;

/** What the answer without limits says of a problem with them. There are 20 points, each with a weight of 1. */
class RelaxedAnswerTest {
    private static final RunContext RUN =
            new RunContext(SolverSettings.standard(), Workers.serial(), () -> false, (share, mean, sites) -> {});
    private static final Sites CANDIDATES =
            Sites.listed(new Random(1).doubles(24, 0, 100).toArray());

    private static Problem problemOf(ObjectiveFunction objective, double capacity) {
        double[] weights = new double[20];
        Arrays.fill(weights, 1);
        return new Problem(
                new PointDemand(new Random(2).doubles(40, 0, 100).toArray(), weights),
                new AllowedSites.AtCandidates(CANDIDATES, Optional.empty()),
                PlaneDistance.INSTANCE,
                objective,
                AssignmentRule.NEAREST.withCapacity(capacity),
                Sites.NONE);
    }

    private static Optional<RatedAnswer> ifAllowed(Problem problem) {
        return RelaxedAnswer.solve(problem, 2, RUN).ifAllowed(Workers.serial());
    }

    @Test
    void itIsTheAnswerOnlyIfNoLimitBinds() {
        Problem loose = problemOf(new LeastMeanDistance(), 19);
        assertThat(ifAllowed(loose)).isPresent();
        assertThat(ifAllowed(problemOf(new LeastMeanDistance(), 9))).isEmpty();
        assertThat(ifAllowed(loose.withSpacing(200))).isEmpty();
        assertThat(ifAllowed(loose.withRule(loose.rule().withMaxDistance(10)))).isEmpty();
    }

    @Test
    void theCapacitiesRaiseTheFewestSites() {
        RelaxedAnswer relaxation = RelaxedAnswer.solve(problemOf(new FewestSites(200, 0.9), 3), 12, RUN);
        RatedAnswer all = new RatedAnswer(Answer.ofCandidates(CANDIDATES), 0, 12, 0, List.of());
        assertThat(relaxation.likelyCount()).isEqualTo(6);
        assertThat(relaxation.boundFor(all)).isEqualTo(6);
    }

    @Test
    void aSpacingFindsItsRoomAmongAllTheCandidates() {
        Problem spaced = problemOf(new LeastMeanDistance(), 20).withSpacing(40);
        int[] room = new SpacedCandidates(spaced, 3, RUN)
                .roomIn(CANDIDATES, RelaxedAnswer.solve(spaced, 3, RUN).rated());
        assertThat(room).hasSize(3);
        assertThat(Spacing.brokenBy(spaced, CANDIDATES.select(room))).isEmpty();
    }
}
