package org.flagstar.placement.internal.solve.method;

import java.util.function.BiFunction;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Problem;

record CapacitatedMethod(Problem problem, int count, BiFunction<Problem, Integer, Method> methods) implements Method {
    @Override
    public long bytes() {
        return 0;
    }

    @Override
    public Answer solve(Run run) {
        return methods.apply(problem.withRule(AssignmentRule.NEAREST), count).solve(run);
    }
}
