package org.flagstar.gis;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.flagstar.gis.internal.result.GroupScore;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.MostAttendance;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.ObjectiveFunction;

/**
 * How the rows that have one value in the {@linkplain LayerRequest#groupedBy column of groups} are served. Distances
 * are in the {@linkplain LayerResult#unit unit of the result}. Immutable.
 *
 * <pre>{@code
 * for (Group group : request.groupedBy("district").place(Count.of(5)).groups()) {
 *     System.out.println(group.name() + ": " + group.meanDistance());
 * }
 * }</pre>
 */
public final class Group {
    private final GroupScore score;
    private final JobContext context;

    private Group(GroupScore score, JobContext context) {
        this.score = score;
        this.context = context;
    }

    static List<Group> of(Result result) {
        return GroupScore.of(result).stream()
                .map(score -> new Group(score, result.context()))
                .toList();
    }

    /** The value, without stray spaces or zero decimals; empty for the rows that have none. */
    public String name() {
        return score.name();
    }

    /** All of its weight, served or not. */
    public double weight() {
        return context.demand().rounded(score.weight());
    }

    /** The part of its weight that has no site. */
    public double unservedWeight() {
        return context.demand().rounded(score.unserved());
    }

    /** The mean distance of the weight that is served; empty if none is. */
    public OptionalDouble meanDistance() {
        return context.inOutputUnit(score.meanDistance());
    }

    /** The greatest distance of the weight that is served; empty if none is. */
    public OptionalDouble maxDistance() {
        return context.inOutputUnit(score.maxDistance());
    }

    /** The share of its weight that is covered; empty without a reach, and if it has no weight. */
    public OptionalDouble covered() {
        return score.covered();
    }

    /** The cost of its travel; empty unless the objective is the least cost. */
    public OptionalDouble travelCost() {
        return ifObjectiveIs(LeastCost.class);
    }

    /** The share of its weight that attends; empty under any other objective, and if it has no weight. */
    public OptionalDouble attendance() {
        return ifObjectiveIs(MostAttendance.class);
    }

    /** The share of its weight that the sites win; empty under any other objective, and if it has no weight. */
    public OptionalDouble marketShare() {
        return ifObjectiveIs(MostMarketShare.class);
    }

    /** The same group as {@linkplain LayerResult#today today's network} serves it; empty if there is none. */
    public Optional<Group> today() {
        return score.today().map(before -> new Group(before, context));
    }

    private OptionalDouble ifObjectiveIs(Class<? extends ObjectiveFunction> kind) {
        return kind.isInstance(context.objective()) ? score.figureValue() : OptionalDouble.empty();
    }
}
