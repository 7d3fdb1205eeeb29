package org.flagstar.placement.internal.model;

/**
 * An option or a kind of input that a job may have, for the {@link Rules} on which of them go together. Most are named
 * after the command's option, and each has a phrase for the library's messages. They are not the five choices of a
 * {@link Problem}, which are made from them.
 */
public enum Choice {
    REGION("a region"),
    DEMAND("weighted demand"),
    RASTER("a raster"),
    PER_AREA("taking weights as densities"),
    CLIP("leaving out the demand beyond a region"),
    FIXED("fixed sites"),
    SYMMETRY("a symmetry"),
    FARTHEST("the least farthest distance"),
    COVERAGE("the most coverage"),
    COST("the least cost"),
    ATTENDANCE("the most attendance"),
    MARKET("the greatest market share"),
    SITE_COST("a cost of sites"),
    RATE("a rate for travel"),

    /** The count is left open, and is the one that costs least. */
    CHEAPEST("the cheapest number of sites"),
    COMPETITORS("competitors"),
    ATTRACTION("attractions"),
    DISTANCE_POWER("a power of the distance"),

    /** Backup cover: demand needs several sites within reach. */
    COVER_TIMES("cover by several sites"),
    STATUS("the candidates' statuses"),
    EXCLUDE("excluded areas"),
    SPACING("a spacing"),
    GROUP_BY("groups of the demand"),

    /** The sites are numbered in the order in which to build them. */
    GAIN("the order of gain"),

    /** The coverage radius. */
    WITHIN("a distance of reach"),
    /** Partial set covering: the fewest sites that cover a given fraction of the demand. */
    COVER("the fewest sites for a share"),
    EQUAL_SHARES("equal shares"),
    CAPACITY("a capacity"),
    LOAD("a column of loads"),
    MIN_LOAD("a minimum load"),
    /** No demand is served from farther than a given distance. */
    MAX_DISTANCE("a greatest distance"),
    /** One solution for each number of sites in a range. */
    RANGE("a range of counts"),
    MARGIN("a margin"),
    /** A stratified random sample, with the sites' cells as strata. */
    SAMPLES_PER_CELL("samples in the cells"),
    /** The sites are numbered along a short path. */
    WALK("a walk"),
    /** Each feature of the region's layer is a separate problem. */
    EACH("taking each feature by itself"),
    COUNT_FROM("a count from an attribute"),
    /** The option for one site per given area of each feature. */
    ONE_PER("a count for each feature's area"),
    /** Any count that is computed from an area, also without {@link #EACH}. */
    BY_AREA("a count from an area"),
    /** The mean distance as sampled at the midpoints of a grid on a rectangle. */
    GRID("the grid figure"),
    CRS("a coordinate system"),
    TO_CRS("a coordinate system for the output"),
    UNITS("a unit for distances"),
    LAYER("a layer's name"),
    WHERE("a choice of features"),
    WEIGHT("a weight column"),
    DEMAND_LAYER("the name of the demand's layer"),
    DEMAND_WHERE("a choice of the demand's features"),
    ASSIGNMENTS("a table of assignments"),
    CELLS("a file of cells"),
    DECIMALS("a number of decimals"),
    CANDIDATES("candidates"),
    CANDIDATE_ID("a column that names the candidates"),
    DEMAND_ID("a column that names the demand"),
    COSTS("a table of costs"),
    COST_COLUMNS("the names of the costs' columns"),
    COST_UNIT("the unit of the costs"),
    WRITE_COSTS("writing the costs"),
    ROADS("roads"),
    SPEED("a speed"),
    ONE_WAY("a column of one-way streets"),
    TRAVEL("a way to travel"),
    /** Whether a route costs its time or its length. */
    MEASURE("a measure for roads"),
    /** Whether travel is to the site or from it. */
    DIRECTION("a direction of travel");

    private final String inWords;

    Choice(String inWords) {
        this.inWords = inWords;
    }

    public String inWords() {
        return inWords;
    }
}
