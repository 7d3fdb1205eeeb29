package org.flagstar.app.flag;

import java.util.Locale;
import org.flagstar.drawing.Flag;
import org.flagstar.drawing.Rows;
import org.flagstar.drawing.StarRings;
import org.flagstar.placement.Symmetry;
import org.jspecify.annotations.Nullable;

/**
 * One way to arrange a flag's stars.
 *
 * @param name best, symmetric, rows, historical, ring, rings or own
 */
public record FlagLayout(
        String name,
        Flag flag,
        @Nullable Symmetry symmetry,
        @Nullable Rows rows,
        @Nullable StarRings rings) {
    FlagLayout(String name, Flag flag, @Nullable Symmetry symmetry, @Nullable Rows rows) {
        this(name, flag, symmetry, rows, null);
    }

    FlagLayout with(Flag other) {
        return new FlagLayout(name, other, symmetry, rows, rings);
    }

    double meanDistance() {
        return flag.score().meanDistance();
    }

    /** As {@code --symmetry} spells it. */
    @Nullable
    String symmetryName() {
        return symmetry == null
                ? null
                : symmetry.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** What sets it apart, in a few words. */
    public String description() {
        if (rings != null) {
            return rings.toString();
        }
        if (rows == null) {
            String kept = symmetryName();
            return kept == null ? "best found" : "best found, symmetry " + kept;
        }
        String spelt = rows.lengths().size() <= 12
                ? rows.toString()
                : rows.lengths().size() + " rows, " + rows.lengths().get(0) + "-"
                        + rows.lengths().get(1) + "-...";
        return spelt
                + (rows.isStaggered() ? ", staggered" : "")
                + rows.pattern().map(pattern -> ", " + pattern).orElse("");
    }
}
