package org.flagstar.placement.internal.model;

import java.util.HashSet;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.Objective;
import org.flagstar.placement.internal.Ranges;

/**
 * What a user has said of the objective, apart from lengths and files, which their units and coordinate systems keep
 * from being known as early. Values that are out of range are refused. Immutable.
 *
 * @param siteCost the cost of each new site that has none of its own
 * @param rate the cost of travel, for one unit of weight and one of the user's distances
 * @param distancePower the exponent of the distance in Huff's model
 * @param attraction the attraction of each of our sites that has none of its own
 * @param share the share of the demand to cover with the fewest sites; 0 unless that is asked
 * @param choosesCheapest whether the number of sites is the one that costs least
 */
public record Goal(
        Objective objective,
        OptionalDouble siteCost,
        OptionalDouble rate,
        OptionalDouble distancePower,
        OptionalDouble attraction,
        double share,
        boolean choosesCheapest) {

    /** Beyond this power, nearly all demand goes to its nearest site, and the others' shares underflow. */
    public static final double MAX_DISTANCE_POWER = 10;

    /** The usual power in Huff's model, which is that of gravity. */
    private static final double USUAL_POWER = 2;

    public static final Goal LEAST_MEAN = new Goal(
            Objective.MEAN,
            OptionalDouble.empty(),
            OptionalDouble.empty(),
            OptionalDouble.empty(),
            OptionalDouble.empty(),
            0,
            false);

    public Goal withObjective(Objective other) {
        return new Goal(
                Objects.requireNonNull(other, "objective"),
                siteCost,
                rate,
                distancePower,
                attraction,
                share,
                choosesCheapest);
    }

    public Goal withSiteCost(double cost) {
        if (!(cost >= 0 && cost <= Ranges.MAX_SIZE)) {
            throw NoteCode.OUT_OF_RANGE.refusal("the cost of a site must be from 0 to 1e15, not {}", cost);
        }
        return new Goal(objective, OptionalDouble.of(cost), rate, distancePower, attraction, share, choosesCheapest);
    }

    public Goal withRate(double other) {
        return new Goal(
                objective,
                siteCost,
                OptionalDouble.of(Ranges.size("rate", other)),
                distancePower,
                attraction,
                share,
                choosesCheapest);
    }

    public Goal withDistancePower(double power) {
        if (!(power > 0 && power <= MAX_DISTANCE_POWER)) {
            throw NoteCode.OUT_OF_RANGE.refusal(
                    "the power of the distance must be above 0 and at most 10, not {}", power);
        }
        return new Goal(objective, siteCost, rate, OptionalDouble.of(power), attraction, share, choosesCheapest);
    }

    public Goal withAttraction(double other) {
        return new Goal(
                objective,
                siteCost,
                rate,
                distancePower,
                OptionalDouble.of(Ranges.size("attraction", other)),
                share,
                choosesCheapest);
    }

    /** Asks for the fewest sites that cover a share. */
    public Goal covering(double wanted) {
        return new Goal(objective, siteCost, rate, distancePower, attraction, Ranges.share(wanted), false);
    }

    /** Asks for the number of sites that costs least. */
    public Goal cheapest() {
        return new Goal(objective, siteCost, rate, distancePower, attraction, 0, true);
    }

    /** The options that this stands for, for {@link Rules#check}. */
    public Set<Choice> choices() {
        Set<Choice> chosen = new HashSet<>();
        if (objective != Objective.MEAN) {
            chosen.add(Choice.valueOf(objective.name()));
        }
        siteCost.ifPresent(given -> chosen.add(Choice.SITE_COST));
        rate.ifPresent(given -> chosen.add(Choice.RATE));
        distancePower.ifPresent(given -> chosen.add(Choice.DISTANCE_POWER));
        attraction.ifPresent(given -> chosen.add(Choice.ATTRACTION));
        if (share > 0) {
            chosen.add(Choice.COVER);
        }
        if (choosesCheapest) {
            chosen.add(Choice.CHEAPEST);
        }
        return chosen;
    }

    /**
     * The objective function, for choices that the {@link Rules} have passed.
     *
     * @param reach in the unit of the problem's distances
     * @param rateScale the user's units of weight times distance in one of the problem's
     */
    public ObjectiveFunction function(OptionalDouble reach, Sites competitors, double rateScale) {
        return switch (objective) {
            case MEAN -> share > 0 ? new FewestSites(reach.orElseThrow(), share) : new LeastMeanDistance();
            case FARTHEST -> new LeastFarthestDistance();
            case COVERAGE -> new MostCoverage(reach.orElseThrow());
            case COST -> new LeastCost(siteCost.orElse(0), rateScale * rate.orElse(1), choosesCheapest);
            case ATTENDANCE -> new MostAttendance(reach.orElseThrow());
            case MARKET -> new MostMarketShare(competitors, distancePower.orElse(USUAL_POWER), attraction.orElse(1));
        };
    }
}
