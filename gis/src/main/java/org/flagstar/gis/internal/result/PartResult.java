package org.flagstar.gis.internal.result;

import java.util.function.Supplier;
import org.flagstar.gis.internal.sites.Part;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.field.Samples;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Evaluation;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.assignment.Assigner;

/**
 * The sites of one part. Immutable.
 *
 * @param sites without the fixed ones
 * @param solution gives them with their assignment; keep it for one task, and no longer
 */
public record PartResult(Part part, Sites sites, Evaluation evaluation, Supplier<Solution> solution, Samples samples) {
    public PartResult(Part part, Sites sites, Evaluation evaluation, Supplier<Solution> solution) {
        this(part, sites, evaluation, solution, Samples.NONE);
    }

    public PartResult withSamples(Samples drawn) {
        return new PartResult(part, sites, evaluation, solution, drawn);
    }

    /** The samples if there are any, and else the sites. */
    public Sites visits() {
        return samples.count() > 0 ? samples.points() : sites;
    }

    public Score score() {
        return evaluation.score();
    }

    /** The same, but its assignment is made again each time that it is needed, unless only the search could make it. */
    public PartResult withoutAssignment() {
        if (solution.get().hasSearchedAssignment()) {
            return this;
        }
        Problem problem = solution.get().problem();
        Sites kept = sites;
        Score score = score();
        return new PartResult(
                part,
                sites,
                evaluation,
                () -> new Solution(problem, kept, Assigner.assign(problem, kept, Workers.serial()), score),
                samples);
    }
}
