package org.flagstar.app.job;

import static org.flagstar.app.job.Declaration.declare;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The options of {@code place} and {@code score}, in the order of the help. Each is declared here and nowhere else: the
 * help, the man page, completion, the Python keywords, the QGIS parameters and the studio's fields are all made from
 * its {@link Declaration}.
 *
 * <p>To add an option, add its constant, give it its call of the library in {@link PlaceJob} (or in {@link Inputs}, if
 * it says what to read), and run {@code integrations/generate}.
 *
 * <p>Every start of the command initialises this class. So that code uses no lambda, stream or regular expression,
 * whose first use takes milliseconds.
 */
@SuppressWarnings("ImmutableEnumChecker") // A declaration changes only while its constant is being built.
public enum JobOption implements Option {
    EFFORT(declare(Group.PLAIN, "--effort X", ValueType.NUMBER, "Effort")
            .help("A multiple of the default work; more is never worse. Default: 1.")
            .whenUnset("1")),
    SYMMETRY(declare(Group.PLAIN, "--symmetry KIND", ValueType.CHOICE, "Symmetry")
            .help("In a rectangle: left-right, top-bottom, both or half-turn.")
            .whenUnset("None")
            .choice("left-right", "Left to right")
            .choice("top-bottom", "Top to bottom")
            .choice("both", "Both")
            .choice("half-turn", "Half-turn")
            .shownWith("rectangle")
            .notForScore()),
    PROVE(declare(Group.PLAIN, "--prove", ValueType.FLAG, "Prove how close to the best it is")
            .help("Spend seconds on a tight lower bound; --effort makes it tighter.")),

    REGION(declare(Group.DEMAND, "--region FILE", ValueType.POLYGON_FILE, "Region")
            .help("Polygons in place of W H: WKT, GeoJSON, KML, Shapefile, GeoPackage and more.")
            .helpInForms("The area to serve or, with a demand, where sites may go.")),
    DEMAND(declare(Group.DEMAND, "--demand FILE", ValueType.DEMAND_FILE, "Demand")
            .help("What to serve: points or polygons, such as towns or tracts, or a GeoTIFF.")
            .helpInForms("Points or polygons to serve, such as towns or tracts.")),
    WEIGHT(declare(Group.DEMAND, "--weight COLUMN", ValueType.COLUMN, "Weight")
            .help("The column that has the weight of each row of the demand. Default: 1 each.")
            .columnOf("demand")),
    PER_AREA(declare(Group.DEMAND, "--per-area", ValueType.FLAG, "Weights are densities")
            .help("The weights of polygons or a raster are densities, for a square kilometre.")
            .shownWith("demand")),
    CLIP(declare(Group.DEMAND, "--clip", ValueType.FLAG, "Leave out demand beyond the region")
            .help("Leave out the demand that lies beyond --region.")
            .shownWith("demand")
            .shownWith("region")),

    GOAL(declare(Group.GOAL, "--goal GOAL", ValueType.CHOICE, "Goal")
            .help(
                    "The least mean or farthest distance, or cost; or the most coverage, attendance or market share. Give mean (the default), farthest, cost, coverage, attendance or market.")
            .helpInForms("What is to be best.")
            .choice("mean", "Least mean distance")
            .choice("farthest", "Least farthest distance")
            .choice("coverage", "Most coverage")
            .choice("cost", "Least cost")
            .choice("attendance", "Most attendance")
            .choice("market", "Greatest market share")),
    WITHIN(declare(Group.GOAL, "--within LENGTH", ValueType.LENGTH, "Reach")
            .help(
                    "Demand counts as covered up to this far, as in 40km, 25mi or 15min. Attendance falls to nothing there.")
            .asIn("40km, 15min")),
    COVER(declare(Group.GOAL, "--cover SHARE", ValueType.SHARE, "Share to cover")
            .help("In place of N, with --within: the fewest sites that cover this share, as in 90%.")
            .asIn("90%")
            .replacingCount()),
    COVER_TIMES(declare(Group.GOAL, "--cover-times K", ValueType.WHOLE_NUMBER, "Sites within reach")
            .help("Demand counts as covered only with K different sites within reach. Default: 1.")
            .helpInForms("Demand counts as covered only with this many different sites within reach.")
            .whenUnset("1")
            .shownWith("within")),

    SITE_COST(declare(Group.MONEY, "--site-cost NUMBER|COLUMN", ValueType.NUMBER_OR_COLUMN, "Cost of a site")
            .help("The cost of each new site, or the sites' column that has the cost of each open one.")
            .repeatable()),
    RATE(declare(Group.MONEY, "--rate NUMBER", ValueType.NUMBER, "Rate for travel")
            .help("The cost of one unit of weight over one unit of distance; see --units. Default: 1.")
            .whenUnset("1")),

    COMPETITORS(declare(Group.MARKET, "--competitors FILE", ValueType.POINT_FILE, "Competitors")
            .help("The sites of others, which draw demand away.")),
    ATTRACTION(declare(Group.MARKET, "--attraction NUMBER|COLUMN", ValueType.NUMBER_OR_COLUMN, "Attraction")
            .help(
                    "How strongly a site draws: a column of every file of sites, or a number for those of ours without one. Default: 1.")
            .repeatable()
            .shownWith("competitors")),
    DISTANCE_POWER(declare(Group.MARKET, "--distance-power P", ValueType.NUMBER, "Power of the distance")
            .help("A site draws in proportion to its attraction over distance to this power. Default: 2.")
            .whenUnset("2")
            .shownWith("competitors")),

    FIXED(declare(Group.TODAY, "--fixed FILE", ValueType.POINT_FILE, "Existing sites")
            .help("Existing sites, which serve too but stay put.")),
    STATUS(declare(Group.TODAY, "--status COLUMN", ValueType.COLUMN, "Status of a candidate")
            .help("The candidates' column that says keep, open (it may close), new or never.")
            .columnOf("candidates")),

    CANDIDATES(declare(Group.SITING, "--candidates FILE", ValueType.POINT_FILE, "Candidates")
            .help("Choose the sites among these points, such as lots or buildings.")),
    CANDIDATE_ID(declare(Group.SITING, "--candidate-id COLUMN", ValueType.COLUMN, "Names of sites")
            .help("The column that names each candidate. Default: id, or the row's number.")
            .whenUnset("id")
            .columnOf("candidates")
            .shownWith("candidates", "costs")),
    EXCLUDE(declare(Group.SITING, "--exclude FILE", ValueType.POLYGON_FILE, "Excluded areas")
            .help("Polygons where no new site may go. Their demand still counts.")),
    SPACING(declare(Group.SITING, "--spacing LENGTH", ValueType.LENGTH, "Spacing")
            .help("The least straight distance from a new site or sample to any other.")
            .asIn("500m")),
    MARGIN(declare(Group.SITING, "--margin LENGTH", ValueType.LENGTH, "Margin")
            .help("Keep the points this far inside every edge, as in 10m.")
            .asIn("10m")
            .shownWith("rectangle", "region")),

    EQUAL_SHARES(declare(Group.LIMITS, "--equal-shares", ValueType.FLAG, "Equal shares")
            .help("Give every site the same area or weight to serve.")),
    CAPACITY(declare(Group.LIMITS, "--capacity NUMBER|COLUMN", ValueType.NUMBER_OR_COLUMN, "Capacity")
            .help("The most load that a site may take, or the sites' column that has it.")
            .repeatable()
            .shownWith("demand", "costs")),
    MIN_LOAD(declare(Group.LIMITS, "--min-load NUMBER|COLUMN", ValueType.NUMBER_OR_COLUMN, "Minimum load")
            .help("The least load of an open site, or the sites' column that has it.")
            .repeatable()
            .shownWith("demand", "costs")),
    LOAD(declare(Group.LIMITS, "--load COLUMN", ValueType.COLUMN, "Load of a row")
            .help("What each row of the demand takes of a capacity. Default: its weight.")
            .whenUnset("its weight")
            .columnOf("demand")),
    MAX_DISTANCE(declare(Group.LIMITS, "--max-distance LENGTH", ValueType.LENGTH, "Greatest distance")
            .help("Serve no demand from farther than this, as in 40km or 15min.")
            .asIn("40km, 15min")
            .shownWith("demand", "costs")),

    DEMAND_ID(declare(Group.TRAVEL, "--demand-id COLUMN", ValueType.COLUMN, "Names of demand")
            .help("The column that names each row of the demand, as a table of costs does. Default: id.")
            .whenUnset("id")
            .columnOf("demand")
            .shownWith("candidates", "costs")),
    COSTS(declare(Group.TRAVEL, "--costs FILE", ValueType.COST_FILE, "Costs")
            .help("A table or a matrix with the cost of each pair of a site and a demand.")
            .helpInForms("A table with the cost of each pair of a site and a demand.")),
    COST_COLUMNS(declare(Group.TRAVEL, "--cost-columns S,D,C", ValueType.THREE_COLUMNS, "Columns of the costs")
            .help("Its columns of the site, the demand and the cost. Default: site,demand,cost.")
            .asIn("site,demand,cost")
            .shownWith("costs")),
    COST_UNIT(declare(Group.TRAVEL, "--cost-unit UNIT", ValueType.CHOICE, "Unit of the costs")
            .help("Its unit: m, km, mi, ft, s, min or h.")
            .whenUnset("Not known")
            .choice("m", "m")
            .choice("km", "km")
            .choice("mi", "mi")
            .choice("ft", "ft")
            .choice("s", "s")
            .choice("min", "min")
            .choice("h", "h")
            .shownWith("costs")),
    ROADS(declare(Group.TRAVEL, "--roads FILE", ValueType.ROAD_FILE, "Roads")
            .help("Travel along the roads of an OpenStreetMap file, or along a layer of lines.")),
    TRAVEL(declare(Group.TRAVEL, "--travel HOW", ValueType.CHOICE, "Travel")
            .help("On roads: by car, bike or foot. Default: car.")
            .choice("car", "By car")
            .choice("bike", "By bike")
            .choice("foot", "On foot")
            .shownWith("roads")),
    MEASURE(declare(Group.TRAVEL, "--measure WHAT", ValueType.CHOICE, "Measure")
            .help("On roads: time, in minutes, or distance. Default: time.")
            .choice("time", "Time")
            .choice("distance", "Distance")
            .shownWith("roads")),
    DIRECTION(declare(Group.TRAVEL, "--direction WAY", ValueType.CHOICE, "Direction")
            .help("On one-way streets: to-site or from-site. Default: to-site.")
            .choice("to-site", "To the site")
            .choice("from-site", "From the site")
            .shownWith("roads")),
    SPEED(declare(Group.TRAVEL, "--speed KMH|COLUMN", ValueType.NUMBER_OR_COLUMN, "Speed")
            .help("On a layer of lines: the speed in km/h, or the column that has it.")
            .repeatable()
            .shownWith("roads")),
    ONE_WAY(declare(Group.TRAVEL, "--one-way COLUMN", ValueType.COLUMN, "One-way streets")
            .help("On a layer of lines: the column with yes, no and -1, or FT and TF, or F, T and B.")
            .columnOf("roads")),

    ORDER(declare(Group.PLAN, "--order ORDER", ValueType.CHOICE, "Order")
            .help("Number the points along a short route (walk), or in the order to build them (gain).")
            .whenUnset("As found")
            .choice("walk", "Along a short walk")
            .choice("gain", "In the order to build them")),
    GROUP_BY(declare(Group.PLAN, "--group-by COLUMN", ValueType.COLUMN, "Group by")
            .help("Also give the figures for each value of this column of the demand.")
            .columnOf("demand")),

    EACH(declare(Group.FIELD, "--each", ValueType.FLAG, "Take each feature by itself")
            .help("Take every feature by itself, not their union.")
            .shownWith("region")),
    COUNT_FROM(declare(Group.FIELD, "--count-from NAME", ValueType.COLUMN, "Count from column")
            .help("With --each, in place of N: the attribute that has the count.")
            .columnOf("region")
            .shownWith("each")
            .replacingCount()),
    ONE_PER(declare(Group.FIELD, "--one-per AREA", ValueType.NUMBER, "One point per area")
            .help("With --each, in place of N: one point for so much area (square metres for degrees).")
            .shownWith("each")
            .replacingCount()),
    SAMPLES_PER_CELL(declare(Group.FIELD, "--samples-per-cell K", ValueType.WHOLE_NUMBER, "Samples per cell")
            .help("Give K random samples in each cell, in place of its point.")
            .helpInForms("Give this many random samples in each cell, in place of its point.")
            .shownWith("rectangle", "region")
            .notForScore()),

    LAYER(declare(Group.READING, "--layer NAME", ValueType.TEXT, "Layer")
            .help("The layer, sheet or folder to read, where the file has several.")
            .whenUnset("the only one")
            .shownWith("region", "demand")),
    WHERE(declare(Group.READING, "--where KEY=VALUE", ValueType.CONDITION, "Only features with")
            .help("Only the features with this value, or with != any other. May repeat.")
            .repeatable()
            .shownWith("region", "demand")),
    CRS(declare(Group.READING, "--crs CRS", ValueType.COORDINATE_SYSTEM, "System")
            .help("State or correct the input's system: an EPSG code, or planar.")
            .whenUnset("as in the file")
            .shownWith("region", "demand")),
    DEMAND_LAYER(declare(Group.READING, "--demand-layer NAME", ValueType.TEXT, "Demand’s layer")
            .help("The demand's layer, where --layer names the region's.")
            .shownWith("demand")
            .shownWith("region")),
    DEMAND_WHERE(declare(Group.READING, "--demand-where KEY=VALUE", ValueType.CONDITION, "Only demand with")
            .help("As --where, for the demand.")
            .repeatable()
            .shownWith("demand")
            .shownWith("region")),
    ENCODING(declare(Group.READING, "--encoding NAME", ValueType.TEXT, "Encoding")
            .help("The encoding of input text, such as windows-1250. Default: UTF-8, or else Windows-1252.")
            .whenUnset("a guess")
            .shownWith("files")),
    DECIMAL_MARK(declare(Group.READING, "--decimal-mark MARK", ValueType.CHOICE, "Decimal mark")
            .help("point or comma: settles input numbers such as 2.873, which could be read in two ways.")
            .whenUnset("As the numbers show")
            .choice("point", "Point, as in 1,234.5")
            .choice("comma", "Comma, as in 1.234,5")
            .shownWith("files")),
    ACCEPT(declare(Group.READING, "--accept CODE", ValueType.CHOICE, "Accept doubtful input")
            .help("Take doubtful input as it stands; the refusal gives the code. May repeat.")
            .choice("zero-row", "A point at 0,0")
            .choice("thousands", "Marks that may group thousands")
            .choice("swapped-axes", "Coordinates that seem swapped")
            .choice("degrees-as-planar", "Planar numbers that look like degrees")
            .choice("similar-names", "Names that are nearly the same")
            .choice("unlimited", "Sites without a capacity")
            .choice("stand-in-value", "Numbers such as 9999999")
            .choice("hemisphere", "Coordinates that seem to lack a sign")
            .choice("totals-row", "A row that sums up the others")
            .choice("no-coordinates", "Sites without coordinates")
            .choice("distortion", "A map that may be far from true")
            .choice("long-edge", "An edge that may go either way round the globe")
            .choice("no-site-cost", "New sites without a cost")
            .choice("no-attraction", "Sites without an attraction")
            .choice("too-close", "Points of two features within the spacing")
            .repeatable()
            .shownWith("files")),

    TITLE(declare(Group.OUTPUT, "--title TEXT", ValueType.TEXT, "Title").help("The title of a picture or a report.")),
    LABEL(declare(Group.OUTPUT, "--label COLUMN", ValueType.COLUMN, "Label sites by")
            .help("Name the sites by a column of their file, or of the demand next to them.")
            .shownWith("files")),
    UNITS(declare(Group.OUTPUT, "--units UNIT", ValueType.CHOICE, "Units")
            .help("Report distances in m, km, mi or ft, and areas in its square.")
            .whenUnset("As measured")
            .choice("m", "m")
            .choice("km", "km")
            .choice("mi", "mi")
            .choice("ft", "ft")
            .shownWith("files")),
    TO_CRS(declare(Group.OUTPUT, "--to-crs CRS", ValueType.COORDINATE_SYSTEM, "Output system")
            .help("Write the output in this system: an EPSG code. Default: the input's.")
            .whenUnset("as the input")
            .shownWith("files")),
    DECIMALS(declare(Group.OUTPUT, "--decimals D", ValueType.WHOLE_NUMBER, "Decimals")
            .help("How many decimal places to print. Default: enough to keep the score.")
            .whenUnset("enough")
            .notForScore()),

    SEED(declare(Group.SEARCH, "--seed S", ValueType.WHOLE_NUMBER, "Seed")
            .help("A whole number that picks another, equally repeatable search.")
            .whenUnset("0")
            .notForScore()),
    THREADS(declare(Group.SEARCH, "--threads T", ValueType.WHOLE_NUMBER, "Threads")
            .help("How many threads to use; the result is the same. Default: one a core."));

    /** The options that answer one question. The help and the studio's page each place a group as a whole. */
    public enum Group {
        /** What the plainest jobs need, which the help gives first and under no heading. */
        PLAIN(""),
        DEMAND("What is to be served?"),
        GOAL("What is best, or how many sites does it take?"),
        MONEY("What does it cost? (--goal cost, which without N also chooses the count)"),
        MARKET("Against whom? (--goal market)"),
        TODAY("What is open today?"),
        SITING("Where may sites go, and where not?"),
        LIMITS("Who goes where?"),
        TRAVEL("How far is it?"),
        PLAN("In what order, and for whom?"),
        FIELD("Many fields, or random samples?"),
        READING("How are the files to be read?"),
        OUTPUT("What is to be written?"),
        SEARCH("How is it to run?");

        private final String question;

        Group(String question) {
            this.question = question;
        }

        /** Its heading in the help. */
        public String question() {
            return question;
        }

        /** The options of this group, all of which {@code place} takes, or only those that {@code score} takes. */
        public List<Option> options(boolean onlyOfScore) {
            List<Option> options = new ArrayList<>();
            for (JobOption option : JobOption.values()) {
                if (option.group() == this && (!onlyOfScore || option.declaration.isForScore())) {
                    options.add(option);
                }
            }
            return options;
        }
    }

    private final Declaration declaration;

    JobOption(Declaration declaration) {
        this.declaration = declaration;
    }

    /** All that is declared, with what only Python and the forms need. */
    public Declaration declaration() {
        return declaration;
    }

    public Group group() {
        return declaration.group;
    }

    public ValueType type() {
        return declaration.type;
    }

    @Override
    public List<String> names() {
        return List.of(declaration.name);
    }

    @Override
    public @Nullable String valueLabel() {
        return declaration.valueLabel;
    }

    @Override
    public List<String> choices() {
        return List.copyOf(declaration.choiceLabels.keySet());
    }

    @Override
    public String description() {
        return declaration.help;
    }

    @Override
    public boolean mayRepeat() {
        return declaration.mayRepeat;
    }
}
