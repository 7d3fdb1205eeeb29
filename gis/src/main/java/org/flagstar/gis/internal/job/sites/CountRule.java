package org.flagstar.gis.internal.job.sites;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Field;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.WeightColumn;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.Goal;
import org.jspecify.annotations.Nullable;

/** How many new sites a part gets. Immutable. */
public sealed interface CountRule {
    /** The options that this uses, so that any that conflict can be refused. */
    default Set<Choice> choices() {
        return Set.of();
    }

    /** The number of consecutive counts to solve for, starting at that of {@link #in}. */
    default int runs() {
        return 1;
    }

    /** The goal with this rule in it, if the search is to find the count. */
    default Goal goalFrom(Goal goal) {
        return goal;
    }

    /**
     * A function that gives the count for each part of a layer, or refuses the part. A part with 0 is left out, unless
     * 0 is the start of a range.
     */
    ToIntFunction<JobPart> in(Layer layer, Consumer<Note> log) throws InputException;

    /** The same number everywhere. */
    record Exactly(int count) implements CountRule {
        public Exactly {
            Ranges.whole("count", count, 1, Ranges.MAX_COUNT);
        }

        @Override
        public ToIntFunction<JobPart> in(Layer layer, Consumer<Note> log) {
            return part -> count;
        }
    }

    /** Every count from one number to another, inclusive. A count of 0 scores the fixed sites alone. */
    record Range(int from, int to) implements CountRule {
        public Range {
            Ranges.runs(from, to);
        }

        @Override
        public Set<Choice> choices() {
            return Set.of(Choice.RANGE);
        }

        @Override
        public int runs() {
            return Ranges.runs(from, to);
        }

        @Override
        public ToIntFunction<JobPart> in(Layer layer, Consumer<Note> log) {
            return part -> from;
        }
    }

    /**
     * The fewest sites that cover a share of each part's demand. The search finds their number, so {@link #in} gives a
     * placeholder.
     */
    record Fewest(double share) implements CountRule {
        public Fewest {
            Ranges.share(share);
        }

        @Override
        public Set<Choice> choices() {
            return Set.of(Choice.COVER);
        }

        @Override
        public ToIntFunction<JobPart> in(Layer layer, Consumer<Note> log) {
            return part -> 1;
        }

        @Override
        public Goal goalFrom(Goal goal) {
            return goal.covering(share);
        }
    }

    /** The number of sites that costs least. The search finds it, so {@link #in} gives a placeholder. */
    record Cheapest() implements CountRule {
        @Override
        public Set<Choice> choices() {
            return Set.of(Choice.CHEAPEST);
        }

        @Override
        public ToIntFunction<JobPart> in(Layer layer, Consumer<Note> log) {
            return part -> 1;
        }

        @Override
        public Goal goalFrom(Goal goal) {
            return goal.cheapest();
        }
    }

    /** Each feature's value of an attribute: a whole number, also as text. */
    record FromAttribute(String name) implements CountRule {
        @Override
        public Set<Choice> choices() {
            return Set.of(Choice.COUNT_FROM);
        }

        @Override
        public ToIntFunction<JobPart> in(Layer layer, Consumer<Note> log) throws InputException {
            int column = layer.fieldIndex(name);
            Map<Integer, Double> read = new HashMap<>();
            if (layer.fields().get(column).type() == Field.Type.TEXT) {
                double[] counts = WeightColumn.readCounts(layer, column, log);
                IntStream.range(0, counts.length)
                        .filter(at -> !Double.isNaN(counts[at]))
                        .forEach(at -> read.put(layer.features().get(at).number(), counts[at]));
            }
            return part -> {
                Feature feature = part.feature().orElseThrow();
                Double count = read.get(feature.number());
                return of(count != null ? count : feature.values().get(column));
            };
        }

        public int of(@Nullable Object value) {
            // Rounding to the 15 digits that a double always holds lets a computed 2.9999999999999996 count as 3.
            String text = value instanceof Double real && Double.isFinite(real)
                    ? Rounded.toDigits(real, 15).toPlainString()
                    : Objects.toString(value, "").strip();
            if (text.matches("\\+?[0-9]{1,18}(\\.0*)?") && Double.parseDouble(text) <= Ranges.MAX_COUNT) {
                return (int) Double.parseDouble(text);
            }
            throw NoteCode.BAD_COUNT.refusal(
                    "{} must be a whole number from 0 to {}" + (text.isEmpty() ? ", but is empty" : ", not {}"),
                    name,
                    Ranges.MAX_COUNT,
                    Words.quote(text));
        }
    }

    /** One site for so much area: the region's area divided by it and rounded, but at least 1. */
    record OnePer(double area) implements CountRule {
        public OnePer {
            if (!(area > 0 && Double.isFinite(area))) {
                throw NoteCode.OUT_OF_RANGE.refusal("the area for each point must be above 0, not {}", area);
            }
        }

        @Override
        public Set<Choice> choices() {
            return Set.of(Choice.BY_AREA);
        }

        @Override
        public ToIntFunction<JobPart> in(Layer layer, Consumer<Note> log) {
            return part -> {
                long count = Math.max(1, Math.round(part.area() / area));
                if (count > Ranges.MAX_COUNT) {
                    throw NoteCode.OVER_LIMIT.refusal(
                            "would get over {} points; its area is {}",
                            Ranges.MAX_COUNT,
                            Rounded.toDigits(part.area(), 6).toPlainString());
                }
                return (int) count;
            };
        }
    }
}
