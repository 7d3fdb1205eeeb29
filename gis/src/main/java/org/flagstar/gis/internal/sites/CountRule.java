package org.flagstar.gis.internal.sites;

import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.model.Choice;
import org.jspecify.annotations.Nullable;

/** How many new sites a part gets. Immutable. */
public sealed interface CountRule {
    /** What the rules should know of it. */
    default Set<Choice> choices() {
        return Set.of();
    }

    /** How many counts in a row are placed, from that of {@link #in} up. */
    default int runs() {
        return 1;
    }

    /** Above 0 if it is the fewest that cover this share. */
    default double share() {
        return 0;
    }

    /** Gives the count for each part of a layer, or refuses that part. With 0 it gets no sites, unless that starts a range. */
    ToIntFunction<Part> in(Layer layer) throws InputException;

    /** The same number everywhere. */
    record Exactly(int count) implements CountRule {
        public Exactly {
            Ranges.whole("count", count, 1, Ranges.MAX_COUNT);
        }

        @Override
        public ToIntFunction<Part> in(Layer layer) {
            return part -> count;
        }
    }

    /** Each number from one to another, everywhere. At 0 there are the fixed sites alone. */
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
        public ToIntFunction<Part> in(Layer layer) {
            return part -> from;
        }
    }

    /** As few as bring a share of each part's demand within reach. The search finds their number. */
    record Fewest(double share) implements CountRule {
        public Fewest {
            Ranges.share(share);
        }

        @Override
        public Set<Choice> choices() {
            return Set.of(Choice.COVER);
        }

        @Override
        public ToIntFunction<Part> in(Layer layer) {
            return part -> 1;
        }
    }

    /** Each feature's value of an attribute: a whole number, also as text. */
    record FromAttribute(String name) implements CountRule {
        @Override
        public Set<Choice> choices() {
            return Set.of(Choice.COUNT_FROM);
        }

        @Override
        public ToIntFunction<Part> in(Layer layer) throws InputException {
            int column = layer.fieldIndex(name);
            return part -> of(part.feature().orElseThrow().values().get(column));
        }

        public int of(@Nullable Object value) {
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

    /** The region's area over this one, to the nearest whole number, and at least 1. */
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
        public ToIntFunction<Part> in(Layer layer) {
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
