package org.flagstar.placement;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every objective with a random mix of the model's other terms, against exhaustive search. */
class AllTermsTest {
    private static final int SEEDS = 6;

    @ParameterizedTest
    @EnumSource(Objective.class)
    void equalsExhaustiveSearch(Objective objective) {
        for (int seed = 0; seed < SEEDS; seed++) {
            verify(objective, seed);
        }
    }

    static void verify(Objective objective, long seed) {
        SplittableRandom random =
                new SplittableRandom(seed + 1000L * objective.name().length());
        BooleanSupplier sometimes = () -> random.nextInt(3) == 0;
        boolean hasBackup = objective == Objective.COVERAGE && sometimes.getAsBoolean();
        boolean hasLimits = objective != Objective.MARKET && !hasBackup && random.nextBoolean();
        SmallDecision decision = new SmallDecision(seed, objective, hasLimits ? 6 : 12, hasLimits ? 5 : 8);
        List<Runnable> terms = new ArrayList<>(
                List.of(decision::withOwnValues, decision::withFixed, decision::withStatuses, decision::withSpacing));
        if (hasLimits) {
            terms.addAll(List.of(decision::withCapacity, decision::withMinLoad, decision::withMaxDistance));
        }
        terms.stream().filter(term -> random.nextBoolean()).forEach(Runnable::run);
        if (hasBackup) {
            decision.withCoverTimes();
        }
        if (objective == Objective.COST && random.nextBoolean()) {
            decision.verifyCheapest();
        } else {
            decision.verifyPlace(1 + random.nextInt(hasLimits ? 3 : 4));
        }
    }
}
