package org.flagstar.gis.internal.result;

import java.util.function.Supplier;
import org.flagstar.gis.internal.job.sites.JobPart;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.field.Samples;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.solve.Evaluation;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.order.BuildOrder;

/**
 * The sites of one {@link JobPart}, and their evaluation. Immutable.
 *
 * @param sites the new or scored sites, without the fixed ones
 * @param solution gives the sites with their assignment, which each call may compute anew to save memory
 * @param order the order in which to build the new sites, if that was asked for
 */
public record PartResult(
        JobPart part,
        Sites sites,
        Evaluation evaluation,
        Supplier<Solution> solution,
        Samples samples,
        BuildOrder order) {
    public PartResult(JobPart part, Sites sites, Evaluation evaluation, Supplier<Solution> solution) {
        this(part, sites, evaluation, solution, Samples.NONE, BuildOrder.NONE);
    }

    public PartResult withSamples(Samples drawn) {
        return new PartResult(part, sites, evaluation, solution, drawn, order);
    }

    public PartResult withOrder(BuildOrder steps) {
        return new PartResult(part, sites, evaluation, solution, samples, steps);
    }

    /** The samples if there are any, and else the sites. */
    public Sites samplesOrSites() {
        return samples.count() > 0 ? samples.points() : sites;
    }

    public Score score() {
        return evaluation.score();
    }

    /** The same, in less memory; see {@link Solution#withoutAssignment}. */
    public PartResult withoutAssignment() {
        return new PartResult(part, sites, evaluation, solution.get().withoutAssignment(), samples, order);
    }
}
