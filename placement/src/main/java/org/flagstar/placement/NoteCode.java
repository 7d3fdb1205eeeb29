package org.flagstar.placement;

import java.util.Locale;

/** The kinds of {@link Note}: first the remarks, and then the refusals. A later release may add to them. */
public enum NoteCode {
    /**
     * Polygons or the cells of a raster are served at their centres, as roads, tables of costs, loads and limits that
     * bind know only points.
     */
    AT_CENTRES,
    /** Some sites that were scored, or fixed ones, have less than their minimum load. */
    BELOW_MIN_LOAD,
    /** One layer of several was taken, as no other fits. */
    CHOSEN_LAYER,
    /** Demand beyond the region was left out, as asked. */
    CLIPPED,
    /** Points were converted to another coordinate system. */
    CONVERTED,
    /** A table of costs was completed, or its sites were told from its demand. */
    COSTS_ASSUMED,
    /** Points were converted between datums with a shift that may be off by over 3 m, or with none. */
    DATUM_SHIFT,
    /** Numbers that look like longitude and latitude are taken as planar. */
    DEGREES_AS_PLANAR,
    /** Points of demand lie far outside the region. */
    DEMAND_OUTSIDE,
    /**
     * A map's scale errs by over 1%: that of the file, which is then solved on the ground, or that of a huge region.
     */
    DISTORTION,
    /** The encoding of a text was guessed, or its stated one is unknown. */
    ENCODING,
    /** There are no more distinct points of demand than sites. */
    FEW_POINTS,
    /** Other programs may not open a file of this name, or may misread it by another's sidecar. */
    FILE_NAME,
    /** Fixed sites lie outside the region. */
    FIXED_OUTSIDE,
    /** Fixed sites serve nothing. */
    FIXED_UNUSED,
    /** Text that a spreadsheet would run was written with a quote before it. */
    FORMULA,
    /** The names of the coordinates' columns leave some doubt. */
    GUESSED_COLUMNS,
    /** Coordinates were put in the west or the south by their header, or seem to lack that sign. */
    HEMISPHERE,
    /** Some new sites serve no demand. */
    IDLE_SITES,
    /** Lines or points beside polygons were ignored. */
    IGNORED_GEOMETRY,
    /** The search was stopped early. */
    INTERRUPTED,
    /** An edge of a large polygon spans over 180° of longitude, and is taken to cross the antimeridian. */
    LONG_EDGE,
    /** A site has no coordinates, or a density has no polygon. */
    NO_COORDINATES,
    /** A file states no coordinate system, and is taken as planar. */
    NO_CRS,
    /** A PNG has question marks for letters that it cannot draw. */
    NO_LETTERS,
    /** Some sites that were scored are not candidates, or some candidates lie outside the region. */
    NOT_ALLOWED,
    /** A point lies far from the rest of its file, and may be wrongly placed. */
    OUTLIER,
    /** An attribute or a layer was written under another name. */
    RENAMED,
    /** A polygon was repaired. */
    REPAIRED,
    /** Rounding has made some points the same. */
    REPEATED_POINTS,
    /** A half-finished change to a GeoPackage was undone. */
    RESTORED,
    /** Something was assumed of lines that serve as roads, such as their speed or its unit. */
    ROADS_ASSUMED,
    /** Lines that serve as roads form several networks, or cross without joining. */
    ROAD_GAPS,
    /** A competitor is at the very place of one of our sites, and they count as two. */
    SAME_PLACE,
    /** The demand lies on several networks of roads, between which there is no way there and back. */
    SEPARATE_ROADS,
    /** The points of a MultiPoint share its weight. */
    SHARED_WEIGHT,
    /** Two names in a table of costs, or two values of a filter's column, differ only as a slip would make them. */
    SIMILAR_NAMES,
    /** An attribute, or a part of one, was left out. */
    SKIPPED_ATTRIBUTE,
    /** A range has no run for some counts, as the demand does not fit them. */
    SKIPPED_COUNT,
    /** A feature was left out. */
    SKIPPED_FEATURE,
    /** Lines of a table were left out. */
    SKIPPED_ROW,
    /** Points lie off the road, and the straight way to it counts. */
    SNAPPED,
    /** A number such as 9999999 seems to stand for "no way" or "no data". */
    STAND_IN_VALUE,
    /** Points lie far from the others, and would lie among them with their two coordinates swapped. */
    SWAPPED_AXES,
    /** A mark in a number might group thousands. */
    THOUSANDS,
    /** A row that sums up the others was left out, or one that seems to was kept. */
    TOTALS_ROW,
    /** The share that was asked for cannot be brought within reach, or no demand at all is served. */
    UNCOVERED,
    /** Some sites have no capacity, though others have. */
    UNLIMITED,
    /** Some demand can reach no site, or some site no demand. */
    UNREACHABLE,
    /** Some demand has no site, as all are too far or have no room for it, or as it has no coordinates. */
    UNSERVED,
    /** An output does not state its coordinate system in a standard way. */
    UNSTATED_CRS,
    /** A condition that should leave out some features leaves out none. */
    UNUSED_CONDITION,
    /** A layer was named for a file that has just one. */
    UNUSED_LAYER_NAME,
    /** Some points to score belong to no feature. */
    UNUSED_POINTS,
    /** Every point counts once, though a column looks like weights. */
    UNWEIGHTED,
    /** A table of costs was written in a unit, which it does not state itself. */
    WRITTEN_COSTS,
    /** A point lies at 0,0, far from the others, as when its place is unknown. */
    ZERO_ROW,

    /** A table could be read in more than one way. */
    AMBIGUOUS,
    /** A cost is not a number from 0 up, or a pair has two. */
    BAD_COST,
    /** A count of points is not a whole number in range. */
    BAD_COUNT,
    /** A file states a coordinate system that cannot be used, and another may be stated in its place. */
    BAD_CRS,
    /** A geometry is missing, damaged, of the wrong kind or without area. */
    BAD_GEOMETRY,
    /** A coordinate is missing, or is not a finite number. */
    BAD_NUMBER,
    /** A weight is not a number from 0 up, or none is above 0. */
    BAD_WEIGHT,
    /** Two choices cannot go together. */
    CONFLICT,
    /** Two files are in coordinate systems that cannot be converted. */
    CRS_MISMATCH,
    /** A file ends too soon. */
    CUT_OFF,
    /** There are no features, or no points. */
    EMPTY,
    /** A file breaks the rules of its format. */
    MALFORMED,
    /** A file that must state its coordinate system does not. */
    MISSING_CRS,
    /** One choice needs another. */
    NEEDS,
    /** A table of costs lacks a column. */
    NO_COST_COLUMN,
    /** A length has a unit, and the costs have none. */
    NO_COST_UNIT,
    /** A conversion needs to know more of the region's system, as an EPSG code would tell. */
    NO_EPSG_CODE,
    /** No layer, attribute or feature has the name or the value asked for. */
    NO_MATCH,
    /** A file that is to have points has only lines or polygons. */
    NO_POINTS,
    /** Lines that serve as roads lack a speed. */
    NO_SPEED,
    /** Coordinates are out of range for longitude and latitude. */
    NOT_DEGREES,
    /** A size or a setting is outside its range. */
    OUT_OF_RANGE,
    /**
     * The demand does not fit into the sites' capacities, does not fill their minimum loads, or cannot be shared
     * equally.
     */
    OVER_CAPACITY,
    /** An input is past a stated limit. */
    OVER_LIMIT,
    /** The distance of reach is longer than the greatest distance from which demand is served. */
    REACH_TOO_LONG,
    /** A file has several layers that fit, and none was named. */
    SEVERAL_LAYERS,

    /** There are too few decimals to keep every point in the region. */
    TOO_COARSE,
    /** A region, or a part of it, has no point as far from its edges as the margin asks. */
    TOO_THIN,

    /** Some sites are nearer to each other than the spacing, or no sites were found that keep it. */
    TOO_CLOSE,

    /** Some sites that may open or close have no cost, though others have. */
    NO_SITE_COST,

    /** Some sites have no attraction, though others have. */
    NO_ATTRACTION,

    /** A name is in no row of the file that it should join to, or is in several. */
    UNJOINED,
    /** A table of costs names demand that the demand's file lacks. */
    UNKNOWN_DEMAND,
    /** A file is in none of the formats that are read. */
    UNKNOWN_FORMAT,
    /** A table of costs names a site that is neither a candidate nor fixed. */
    UNKNOWN_SITE,
    /** A file is missing, or cannot be opened. */
    UNREADABLE,
    /** A coordinate system is unknown, malformed or of no use for a map. */
    UNUSABLE_CRS,
    /** An input cannot be used, for a reason that has no code of its own. */
    UNUSABLE_INPUT,
    /** A file cannot be written, or only at the cost of other data. */
    UNWRITABLE;

    /** The code as JSON spells it, such as {@code skipped-feature}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A note of this kind. Each argument takes the place of the next pair of braces in the wording. */
    public Note note(String wording, Object... arguments) {
        return Note.of(this, wording, arguments);
    }

    /** The exception that refuses an input with such a {@link #note}. */
    public RefusalException refusal(String wording, Object... arguments) {
        return new RefusalException(note(wording, arguments));
    }
}
