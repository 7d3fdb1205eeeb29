package org.flagstar.gis.internal.result;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.flagstar.gis.Field;
import org.flagstar.gis.internal.job.sites.SurveyPlan;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.placement.BuildStep;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.MostAttendance;
import org.flagstar.placement.internal.model.MostMarketShare;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.SiteAttribute;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.assignment.CountedWeight;
import org.flagstar.placement.internal.solve.order.BuildOrder;
import org.jspecify.annotations.Nullable;

/** A figure of each site that only some jobs have. Its column comes after all others, which so keep their positions. */
public enum SiteFigure {
    /** The weight that it serves and that is covered. */
    COVERED("covered", "Covered"),

    /** Its load over its capacity. */
    UTILISATION("utilisation", "Utilisation"),

    SITE_COST("site_cost", "Cost of site"),
    TRAVEL_COST("travel_cost", "Cost of travel"),

    /** The weight that attends it. */
    ATTENDING("attending", "Attending"),

    /** The weight that it wins in Huff's model, from all the demand. */
    WON("weight_won", "Weight won"),

    /** Its place in the order in which to build, from 1. */
    STEP("step", ""),

    /** The value of the objective once it is built. */
    GOAL_VALUE("goal_value", ""),

    /** What building it gains. */
    GAIN("gain", "");

    private final String column;
    private final String heading;

    SiteFigure(String column, String heading) {
        this.column = column;
        this.heading = heading;
    }

    /** Those that a job has, in the order of their columns. */
    public static List<SiteFigure> of(JobContext context) {
        ObjectiveFunction objective = context.objective();
        return Arrays.stream(values())
                .filter(figure -> switch (figure) {
                    case COVERED -> context.reach().isPresent();
                    case UTILISATION -> context.criteria().rule().hasCapacities();
                    case SITE_COST, TRAVEL_COST -> objective instanceof LeastCost;
                    case ATTENDING -> objective instanceof MostAttendance;
                    case WON -> objective instanceof MostMarketShare;
                    case STEP, GOAL_VALUE, GAIN -> context.survey().order() == SurveyPlan.Order.GAIN;
                })
                .toList();
    }

    Field field() {
        return new Field(column, this == STEP ? Field.Type.INTEGER : Field.Type.REAL);
    }

    /** Its name in a report; empty if that has a table of its own for it. */
    public String heading() {
        return heading;
    }

    /** Whether it is a weight, or an area. */
    public boolean isWeight() {
        return this == COVERED || this == ATTENDING || this == WON;
    }

    /**
     * Its value for each of a solution's sites and then the fixed ones, in the working unit; NaN for a site that has
     * none.
     */
    double[] valuesFor(Result result, PartResult part, Solution solution) {
        Problem problem = solution.problem();
        Sites own = solution.sites();
        Sites all = own.plus(problem.fixed());
        Assignment assignment = solution.assignment();
        try (Workers workers =
                new Workers(result.isByFeature() ? 1 : result.context().threads())) {
            return switch (this) {
                case COVERED ->
                    CountedWeight.coveredOfSites(
                            problem, own, assignment, result.context().reach().orElseThrow(), workers);
                case UTILISATION -> {
                    double[] used = assignment.usedCapacities();
                    yield each(all, site -> {
                        double capacity = problem.rule().capacityOf(all, site);
                        return capacity > 0 && Double.isFinite(capacity) ? used[site] / capacity : Double.NaN;
                    });
                }
                // A fixed site has a row for each feature that it serves, and its cost belongs to none of them.
                case SITE_COST ->
                    each(
                            all,
                            site -> site < own.count()
                                    ? ((LeastCost) problem.objective()).costOf(own, site)
                                    : result.isByFeature() ? Double.NaN : all.valueOr(0, SiteAttribute.COST, site));
                case TRAVEL_COST ->
                    assignment.loads().stream()
                            .mapToDouble(((LeastCost) problem.objective())::travelCost)
                            .toArray();
                case ATTENDING, WON ->
                    CountedWeight.ofObjective(problem, own, assignment, workers)
                            .orElseThrow()
                            .ofSites();
                case STEP, GOAL_VALUE, GAIN ->
                    ofSteps(part.order().steps(), all.count(), result.context().outputScale());
            };
        }
    }

    private double[] ofSteps(List<BuildOrder.Step> steps, int sites, double scale) {
        double[] values = new double[sites];
        Arrays.fill(values, Double.NaN);
        for (int at = 0; at < steps.size(); at++) {
            BuildStep step = steps.get(at).converted(scale, 1);
            values[step.site()] = this == STEP
                    ? at + 1
                    : this == GOAL_VALUE ? step.goalValue() : step.gain().orElse(Double.NaN);
        }
        return values;
    }

    private static double[] each(Sites sites, IntToDoubleFunction value) {
        return IntStream.range(0, sites.count()).mapToDouble(value).toArray();
    }

    /** A value as a table has it: rounded, in the output unit, and null for NaN. */
    @Nullable
    Object reported(double value, JobContext context) {
        if (Double.isNaN(value)) {
            return null;
        }
        if (this == STEP) {
            return (long) value;
        }
        return switch (this) {
            case COVERED -> context.demand().rounded(context.weightScale() * value);
            case SITE_COST -> value;
            default -> Rounded.asMeasured(isWeight() ? context.weightScale() * value : value);
        };
    }
}
