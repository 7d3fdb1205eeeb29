package org.flagstar.placement;

import java.util.Locale;

/**
 * The kinds of doubtful input: what is probably a mistake in the data, would change the answer, and yet may be meant. A
 * job with such input is refused, unless the doubt is accepted. The input then counts as it stands, with a note.
 *
 * <p>Each has the {@link NoteCode} of the same name. A later release may add to the end of the list.
 */
public enum Doubt {
    /** A point lies at 0,0, far from the others, as when its place is unknown. */
    ZERO_ROW,
    /** A mark in a number may be a decimal mark, or may group thousands. */
    THOUSANDS,
    /** Points lie far from the job's other inputs, and would lie among them with their two coordinates swapped; or a
     * raster seems to be upside down. */
    SWAPPED_AXES,
    /** Coordinates in no stated system look like longitude and latitude. */
    DEGREES_AS_PLANAR,
    /** Two names in a table of costs, or two values of a filter's column, differ only as a slip would make them. */
    SIMILAR_NAMES,
    /** Some sites have no capacity, though others have. */
    UNLIMITED,
    /** A number such as 9999999 seems to stand for "no way" or "no data". */
    STAND_IN_VALUE,
    /** A longitude or a latitude seems to lack its minus sign. */
    HEMISPHERE,
    /** A row that is not named as a total has the sum of the others. */
    TOTALS_ROW,
    /** A site has no coordinates, or a density has no polygon, so that it can only be left out. */
    NO_COORDINATES,
    /** Distances can only be measured on a map that may be far from true, as it cannot be converted to the ground. */
    DISTORTION,
    /** An edge of a large polygon spans over 180° of longitude, and may be meant to go either way round the globe. */
    LONG_EDGE,
    /** Some new sites have no cost, though a column gives others one, so that they would be free of charge. */
    NO_SITE_COST,
    /** Some sites have no attraction, though a column gives others one, so that they would have the default of 1. */
    NO_ATTRACTION,

    /** Features that are taken one by one get points that are nearer to each other than the spacing. */
    TOO_CLOSE;

    /** The name as the command spells it, such as {@code zero-row}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /**
     * A note that raises this doubt, worded as for {@link NoteCode#note}. It should give the place, the cause and the
     * cure, in words that are true both of a refusal and of a job that goes on.
     */
    public Note note(String wording, Object... arguments) {
        return NoteCode.valueOf(name()).note(wording, arguments).withDoubt(this);
    }
}
