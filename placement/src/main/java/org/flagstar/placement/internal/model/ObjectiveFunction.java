package org.flagstar.placement.internal.model;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.flagstar.placement.Score;

/** What makes one arrangement better than another. An objective describes itself, with its value, direction, unit and
 * name, so that reports need not switch on its type. It is one of the five choices of a {@link Problem}. */
public interface ObjectiveFunction {

    /** What the value of an objective is measured in. */
    enum Unit {
        /** That of the problem's distances, which may be a time or a cost. */
        DISTANCE,
        /** A share of all the weight, from 0 to 1. */
        SHARE,
        /** A number of new sites. */
        SITES,

        /** That of the sites' costs. */
        MONEY
    }

    /**
     * A figure that only some objectives have.
     *
     * @param key its name in JSON, as in "totalCost"
     * @param label its name for people, as in "total cost"
     */
    record Figure(String key, String label, Unit unit, double value) {
        /** Its name in a table, as in "total_cost". */
        public String column() {
            return key.replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT);
        }
    }

    /**
     * What a report calls the things that objectives speak of.
     *
     * @param mean as in "mean time"
     * @param farthest as in "longest time"
     * @param reach as in "40 km"
     * @param site "site" or "point"
     * @param coverTimes how many sites demand needs within reach
     */
    record Terms(String mean, String farthest, String reach, String site, int coverTimes) {}

    /**
     * The value of an arrangement.
     *
     * @param sites how many are new
     * @param covered the share of all the weight that is within reach, if a reach is set
     * @param measure what the objective needs besides these: the cost of the open sites, or the share of the weight
     *     that attends or that the sites win; otherwise 0
     */
    double value(int sites, Score score, OptionalDouble covered, double measure);

    /** The figures that this objective adds to a score. The first, if there is any, is its value. */
    default List<Figure> figures(Score score, double measure) {
        return List.of();
    }

    /** The value of several parts together, each with its own sites and its weight. Bounds combine in the same way. */
    double combine(double[] values, double[] weights);

    default Unit unit() {
        return Unit.DISTANCE;
    }

    /** Whether a greater value is better, so that a bound is an upper one. */
    default boolean isMaximised() {
        return false;
    }

    /** The trivial bound on the value: a distance of 0, or a share of 1. */
    default double ideal() {
        return 0;
    }

    /**
     * Whether the value itself gets worse when demand is unserved. If not, arrangements are compared first by the
     * weight that they serve, and only then by the value.
     */
    default boolean countsUnserved() {
        return false;
    }

    /** Whether the search finds the number of sites. The count that it is given is then the most that it may use. */
    default boolean choosesCount() {
        return false;
    }

    /**
     * Whether the bound on this objective is stored separately from the {@link Score}. It is false only for the mean
     * distance, whose bound is {@link Score#lowerBound}.
     */
    default boolean hasOwnBound() {
        return true;
    }

    /** The improvement from an earlier value to a later one. By default it is the fraction by which the value fell. */
    default double gain(double earlier, double value) {
        return earlier > 0 ? 1 - value / earlier : 0;
    }

    /** Its name in one word, as in "coverage". */
    String label();

    /** What its value is called, as in "coverage within 40 km". */
    String name(Terms terms);

    /** The words that end "The sites are placed so that". */
    default String purpose(Terms terms) {
        return "the " + name(terms) + " to a " + terms.site() + " is least";
    }

    /** The words that end "No arrangement can", given the bound as text. */
    default String beating(Terms terms, String bound) {
        return "have a " + name(terms) + " below " + bound;
    }

    /** The mean of some values, each of which counts by its weight. */
    static double weightedMean(double[] values, double[] weights) {
        return IntStream.range(0, values.length)
                        .mapToDouble(part -> values[part] * weights[part])
                        .sum()
                / Arrays.stream(weights).sum();
    }

    /** The coverage radius, within which demand counts as covered; empty if the objective has none. */
    default OptionalDouble reach() {
        return OptionalDouble.empty();
    }

    /** The fraction of the weight that must be covered. */
    default double share() {
        return 0;
    }

    /** Whether it is the total distance with one more term, which is a cost for each site or a {@link #cap}. */
    default boolean extendsMean() {
        return false;
    }

    /** The distance from which demand adds nothing to the value, as if it were unserved; infinite if there is none. */
    default double cap() {
        return Double.POSITIVE_INFINITY;
    }

    /** Whether it {@link #choosesCount} by weighing the cost of a site against the travel that it saves. */
    default boolean choosesCheapest() {
        return extendsMean() && choosesCount();
    }

    /** The factor that makes a value one to minimise. */
    default double sign() {
        return isMaximised() ? -1 : 1;
    }
}
