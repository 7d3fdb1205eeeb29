package org.flagstar.app.job;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.Rules;

/** The options that make a {@link PlaceJob}. */
public final class JobOptions {
    public static final Option REGION = Option.withValue(
            "--region", "FILE", "Polygons in place of W H: WKT, GeoJSON, KML, Shapefile, GeoPackage and more.");
    public static final Option LAYER =
            Option.withValue("--layer", "NAME", "The layer, sheet or folder to read, where the file has several.");
    public static final Option WHERE = Option.repeatable(
            "--where", "KEY=VALUE", "Only the features with this value, or with != any other. May repeat.");
    public static final Option EACH = Option.flag("--each", "Take every feature by itself, not their union.");
    public static final Option CRS =
            Option.withValue("--crs", "CRS", "State or correct the input's system: an EPSG code, or planar.");
    public static final Option FIXED =
            Option.withValue("--fixed", "FILE", "Existing sites, which serve too but stay put.");
    public static final Option DEMAND = Option.withValue(
            "--demand", "FILE", "What to serve: points or polygons, such as towns or tracts, or a GeoTIFF.");
    public static final Option PER_AREA =
            Option.flag("--per-area", "The weights of polygons or a raster are densities, for a square kilometre.");
    public static final Option CLIP = Option.flag("--clip", "Leave out the demand that lies beyond --region.");
    public static final Option WEIGHT = Option.withValue(
            "--weight", "COLUMN", "The column that has the weight of each row of the demand. Default: 1 each.");
    public static final Option DEMAND_LAYER =
            Option.withValue("--demand-layer", "NAME", "The demand's layer, where --layer names the region's.");

    public static final Option DEMAND_WHERE =
            Option.repeatable("--demand-where", "KEY=VALUE", "As --where, for the demand.");
    public static final Option ENCODING = Option.withValue(
            "--encoding", "NAME", "The encoding of input text, such as windows-1250. Default: a guess.");

    /** Those that say what is served, and from where. */
    public static final List<Option> INPUTS = List.of(
            REGION,
            LAYER,
            WHERE,
            CRS,
            DEMAND,
            WEIGHT,
            PER_AREA,
            CLIP,
            DEMAND_LAYER,
            DEMAND_WHERE,
            FIXED,
            ENCODING,
            EACH);

    public static final Option EFFORT =
            Option.withValue("--effort", "X", "A multiple of the default work; more is never worse. Default: 1.");
    public static final Option SEED =
            Option.withValue("--seed", "S", "A whole number that picks another, equally repeatable search.");
    public static final Option THREADS =
            Option.withValue("--threads", "T", "How many threads to use; the result is the same. Default: one a core.");
    public static final Option DECIMALS =
            Option.withValue("--decimals", "D", "How many decimal places to print. Default: enough to keep the score.");
    public static final Option SYMMETRY = Option.oneOf(
            "--symmetry",
            "KIND",
            List.of("left-right", "top-bottom", "both", "half-turn"),
            "In a rectangle: left-right, top-bottom, both or half-turn.");

    public static final Option PROVE =
            Option.flag("--prove", "Spend seconds on a tight lower bound; --effort makes it tighter.");

    public static final Option UNITS = Option.oneOf(
            "--units",
            "UNIT",
            List.of("m", "km", "mi", "ft"),
            "Report distances in m, km, mi or ft, and areas in its square.");
    public static final Option TO_CRS =
            Option.withValue("--to-crs", "CRS", "Write the output in this system: an EPSG code. Default: the input's.");

    /** Those that say how results are given. */
    public static final List<Option> REPORTING = List.of(UNITS, TO_CRS);

    /** Those that steer the search. */
    public static final List<Option> SEARCH = List.of(EFFORT, SEED, THREADS, DECIMALS, SYMMETRY, PROVE);

    private JobOptions() {}

    /** Refuses options that do not go together, before any file is read. */
    public static void check(Settings settings) throws UsageException {
        check(settings, Set.of());
    }

    /** The same, with choices that are no options. */
    public static void check(Settings settings, Set<Choice> others) throws UsageException {
        Set<Choice> chosen = new HashSet<>(others);
        chosen.addAll(GoalOptions.criteriaOf(settings).choices());
        InputFile demand = settings.file(DEMAND);
        if (demand != null && demand.isRaster()) {
            chosen.add(Choice.RASTER);
        }
        for (Choice choice : Choice.values()) {
            if (settings.value(nameOf(choice)) != null) {
                chosen.add(choice);
            }
        }
        try {
            Rules.check(chosen, JobOptions::nameOf);
        } catch (RefusalException e) {
            throw new UsageException(e.note().message(), e);
        }
    }

    /** A choice is named after its option. */
    private static String nameOf(Choice choice) {
        String word = choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
        return switch (choice) {
            case FARTHEST, COVERAGE -> "--goal " + word;
            case RANGE -> "FROM..TO";
            case RASTER -> "a raster for --demand";
            default -> "--" + word;
        };
    }
}
