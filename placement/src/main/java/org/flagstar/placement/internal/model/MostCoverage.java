package org.flagstar.placement.internal.model;

import java.util.OptionalDouble;
import org.flagstar.placement.Score;

/** The maximal covering objective: maximise the share of the weight that is within a given distance of a site. */
public record MostCoverage(double within) implements ShareObjective {

    @Override
    public double value(int sites, Score score, OptionalDouble covered, double measure) {
        return covered.orElseThrow();
    }

    @Override
    public String label() {
        return "coverage";
    }

    @Override
    public String name(Terms terms) {
        return "coverage within " + terms.reach()
                + (terms.coverTimes() > 1 ? " of " + terms.coverTimes() + " sites" : "");
    }

    @Override
    public String purpose(Terms terms) {
        return "the most demand is within " + terms.reach() + " of "
                + (terms.coverTimes() > 1 ? terms.coverTimes() + " of them" : "one");
    }

    @Override
    public String beating(Terms terms, String bound) {
        return "cover more than " + bound;
    }

    @Override
    public OptionalDouble reach() {
        return OptionalDouble.of(within);
    }
}
