package org.flagstar.placement.internal.continuous.discs;

import java.util.function.Supplier;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Schedule;
import org.flagstar.placement.internal.optimise.SearchSpace;
import org.flagstar.placement.internal.optimise.Workers;

/** A search whose trials run in one space, and whose answers are finished and compared by another descent. */
record FinishedSpace(SearchSpace trials, Supplier<Descent> finisher) implements SearchSpace {
    /** The finisher's steps take many times as long, so it gets only this share of them. */
    private static final double POLISH_SHARE = 0.1;

    @Override
    public Schedule schedule() {
        Schedule own = trials.schedule();
        return own.withPolish((int) Math.ceil(POLISH_SHARE * own.polishSteps()), own.precision());
    }

    @Override
    public double[] start(int number, Rng rng) {
        return trials.start(number, rng);
    }

    @Override
    public double[] perturb(double[] variables, Rng rng) {
        return trials.perturb(variables, rng);
    }

    @Override
    public double targetValue() {
        return trials.targetValue();
    }

    @Override
    public Descent newDescent(Workers workers) {
        Descent trial = trials.newDescent(workers);
        Descent last = finisher.get();
        return (start, rule) -> (rule.isFinal() ? last : trial).descend(start, rule);
    }
}
