package org.flagstar.placement.internal.model;

import java.util.List;
import org.flagstar.placement.Score;

/**
 * Maximises attendance with linear distance decay (Holmes, Williams and Brown, 1972). Demand at a distance d from its
 * site counts for max(0, 1 − d / within) of its weight, so this is the p-median problem with distances capped at
 * {@code within}.
 */
public record MostAttendance(double within) implements ShareObjective {

    /** The share of some demand that attends a site at this distance. */
    public double shareAt(double distance) {
        return Math.max(0, 1 - distance / within);
    }

    @Override
    public List<Figure> figures(Score score, double measure) {
        return List.of(new Figure("attendance", "attendance", Unit.SHARE, measure));
    }

    @Override
    public boolean extendsMean() {
        return true;
    }

    @Override
    public double cap() {
        return within;
    }

    @Override
    public String label() {
        return "attendance";
    }

    @Override
    public String name(Terms terms) {
        return "attendance";
    }

    @Override
    public String purpose(Terms terms) {
        return "the most demand attends, if attendance falls evenly to nothing at " + terms.reach();
    }

    @Override
    public String beating(Terms terms, String bound) {
        return "have an attendance above " + bound;
    }
}
