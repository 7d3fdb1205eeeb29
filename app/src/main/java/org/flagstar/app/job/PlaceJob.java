package org.flagstar.app.job;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.flagstar.gis.Count;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.InputFile;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LayerRequest;
import org.flagstar.gis.LengthUnit;
import org.flagstar.gis.ResultWriter;
import org.flagstar.placement.Objective;
import org.flagstar.placement.Placer;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.Symmetry;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.Goal;
import org.flagstar.placement.internal.model.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Turns the {@link JobOption}s of {@code place} and {@code score} into calls of the library, for the command and the
 * studio alike.
 *
 * <p>A caller uses it in three steps: {@link #check} before any file is read, {@link #apply(Settings, LayerRequest)} on
 * the request that {@link Inputs} has read, and {@link #present} on the writer of the result. The defaults are the
 * library's, and {@link Rules} says which options go together.
 */
public final class PlaceJob {
    /** A value that looks like this is meant as a number, even if it is a bad one, and not as a column's name. */
    private static final Pattern NUMERIC = Pattern.compile("[-+.,\\d\\s]*([eE][-+]?\\d+)?");

    private PlaceJob() {}

    /**
     * Refuses bad values, and options that do not go together, before any file is read.
     *
     * @param count how the count is given, unless it is N or an option
     */
    public static void check(Settings settings, Set<Choice> count) throws UsageException {
        // Applying the options to any request checks their values. Those of the search wait for a search, as the studio
        // also
        // scores points while its field for the effort is being typed in.
        apply(settings, LayerRequest.rectangle(1, 1), EnumSet.range(JobOption.GOAL, JobOption.GROUP_BY));
        checkNumbersAndColumns(settings);
        Set<Choice> chosen = new HashSet<>(count);
        List<String> valued =
                List.of("--goal " + settings.text(JobOption.GOAL), "--order " + settings.text(JobOption.ORDER));
        InputFile demand = settings.file(JobOption.DEMAND);
        if (demand != null && demand.isRaster()) {
            chosen.add(Choice.RASTER);
        }
        for (Choice choice : Choice.values()) {
            if (!settings.texts(nameOf(choice)).isEmpty() || valued.contains(nameOf(choice))) {
                chosen.add(choice);
            }
        }
        if ("1".equals(settings.text(JobOption.COVER_TIMES))) {
            chosen.remove(Choice.COVER_TIMES);
        }
        try {
            Rules.check(chosen, PlaceJob::nameOf);
        } catch (RefusalException e) {
            throw new UsageException(e.note().message(), e);
        }
    }

    /**
     * What the user types for a choice of the {@link Rules}. Most have the name of their option, so a new one needs no
     * case here.
     */
    private static String nameOf(Choice choice) {
        String word = choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
        return switch (choice) {
            case FARTHEST, COVERAGE, COST, ATTENDANCE, MARKET -> "--goal " + word;
            case WALK, GAIN -> "--order " + word;
            case CHEAPEST -> "--goal cost without N";
            case RANGE -> "FROM..TO";
            case RASTER -> "a raster for --demand";
            default -> "--" + word;
        };
    }

    private static void checkNumbersAndColumns(Settings settings) throws UsageException {
        for (JobOption option : JobOption.values()) {
            if (option.type() != ValueType.NUMBER_OR_COLUMN) {
                continue;
            }
            int columns = columnCount(settings, option);
            if (columns > 1 || settings.values(option).size() - columns > 1) {
                throw new UsageException(
                        option.longName() + " may be given once with a number, and once with a column");
            }
        }
        Argument capacity = settings.value(JobOption.CAPACITY);
        Argument minLoad = settings.value(JobOption.MIN_LOAD);
        // With a column, the two numbers may be for different sites.
        if (capacity != null
                && minLoad != null
                && columnCount(settings, JobOption.CAPACITY) + columnCount(settings, JobOption.MIN_LOAD) == 0
                && minLoad.numberFromZero() > capacity.positiveNumber()) {
            throw new UsageException("--min-load cannot be more than --capacity; give at most the same number");
        }
    }

    /** How many of an option's values are names of columns, and not numbers. */
    private static int columnCount(Settings settings, Option option) {
        int columns = 0;
        for (Argument value : settings.values(option)) {
            columns += isNumber(value) ? 0 : 1;
        }
        return columns;
    }

    static boolean isNumber(Argument value) {
        return NUMERIC.matcher(value.text()).matches();
    }

    /** Applies all the options to a request, except those that {@link Inputs} has applied in reading it. */
    public static LayerRequest apply(Settings settings, LayerRequest request) throws UsageException {
        return apply(settings, request, EnumSet.allOf(JobOption.class));
    }

    /** Applies only some of the options. */
    public static LayerRequest apply(Settings settings, LayerRequest request, Set<? extends Option> options)
            throws UsageException {
        LayerRequest applied = request;
        for (JobOption option : JobOption.values()) {
            if (options.contains(option)) {
                for (Argument value : settings.values(option)) {
                    applied = apply(option, value, applied);
                }
            }
        }
        return applied;
    }

    /**
     * The library call of each option. The switch has no default, so that a new option does not compile without a case.
     */
    private static LayerRequest apply(JobOption option, Argument value, LayerRequest request) throws UsageException {
        return switch (option) {
            case EFFORT -> request.withEffort(value.effort());
            case SEED -> request.withSeed(value.seed());
            case THREADS -> request.withThreads(value.threads());
            case DECIMALS -> request.withDecimals(value.count(0, Placer.MAX_DECIMALS));
            case SYMMETRY -> request.withSymmetry(value.constantOf(Symmetry.class, option));
            case PROVE -> request.withProof();
            case GOAL -> request.withObjective(value.constantOf(Objective.class, option));
            case WITHIN -> request.withReach(value.length());
            case COVER_TIMES -> request.withCoverTimes(value.count(1, Ranges.MAX_COVER_TIMES));
            case SITE_COST -> isNumber(value) ? withSiteCost(request, value) : request.withSiteCost(value.text());
            case RATE -> request.withRate(value.size());
            case ATTRACTION ->
                isNumber(value) ? request.withAttraction(value.size()) : request.withAttraction(value.text());
            case DISTANCE_POWER -> request.withDistancePower(value.positiveNumber(Goal.MAX_DISTANCE_POWER));
            case STATUS -> request.withStatus(value.text());
            case SPACING -> request.withSpacing(value.length());
            case GROUP_BY -> request.groupedBy(value.text());
            case EQUAL_SHARES -> request.withEqualShares();
            case CAPACITY ->
                isNumber(value) ? request.withCapacity(value.positiveNumber()) : request.withCapacity(value.text());
            case MIN_LOAD ->
                isNumber(value) ? request.withMinLoad(value.numberFromZero()) : request.withMinLoad(value.text());
            case MAX_DISTANCE -> request.withMaxDistance(value.length());
            case MARGIN -> request.withMargin(value.length());
            case SAMPLES_PER_CELL -> request.withSamplesPerCell(value.count(1, Placer.MAX_COUNT));
            case ORDER ->
                value.oneOf(option.choices()).equals("walk") ? request.inWalkingOrder() : request.inOrderOfGain();
            case UNITS -> request.withUnits(value.constantOf(LengthUnit.class, option));
            case TO_CRS -> request.withOutputCrs(systemOnEarth(value));
            // These are read by countOf and by present.
            case COVER, COUNT_FROM, ONE_PER, TITLE, LABEL -> request;
            // These say what to read, so Inputs has applied them.
            case REGION,
                    LAYER,
                    WHERE,
                    CRS,
                    ACCEPT,
                    DEMAND,
                    WEIGHT,
                    LOAD,
                    PER_AREA,
                    CLIP,
                    DEMAND_LAYER,
                    DEMAND_WHERE,
                    FIXED,
                    COMPETITORS,
                    EXCLUDE,
                    ENCODING,
                    DECIMAL_MARK,
                    EACH,
                    CANDIDATES,
                    CANDIDATE_ID,
                    DEMAND_ID,
                    COSTS,
                    COST_COLUMNS,
                    COST_UNIT,
                    ROADS,
                    TRAVEL,
                    MEASURE,
                    DIRECTION,
                    SPEED,
                    ONE_WAY -> request;
        };
    }

    private static LayerRequest withSiteCost(LayerRequest request, Argument value) throws UsageException {
        double cost = value.numberFromZero();
        return value.passTo(() -> request.withSiteCost(cost));
    }

    private static Crs systemOnEarth(Argument value) throws UsageException {
        Crs crs = value.parsedBy(Crs::parse);
        if (crs.isPlanar()) {
            throw value.mustBe("an EPSG code, as in EPSG:4326");
        }
        return crs;
    }

    /**
     * The count that the options give in place of N, if they do.
     *
     * @param hasCount whether N is given, without which the least cost chooses it
     */
    public static Optional<Count> countOf(Settings settings, boolean hasCount) throws UsageException {
        Argument attribute = settings.value(JobOption.COUNT_FROM);
        if (attribute != null) {
            return Optional.of(Count.fromAttribute(attribute.text()));
        }
        Argument area = settings.value(JobOption.ONE_PER);
        if (area != null) {
            return Optional.of(Count.onePer(area.positiveNumber()));
        }
        Argument share = settings.value(JobOption.COVER);
        if (share != null) {
            return Optional.of(Count.covering(share.share()));
        }
        if (hasCount || !"cost".equals(settings.text(JobOption.GOAL))) {
            return Optional.empty();
        }
        check(settings, Set.of(Choice.CHEAPEST));
        return Optional.of(Count.cheapest());
    }

    /** Refuses a title that {@link #present} would refuse after the search. */
    public static void checkTitle(Settings settings) throws UsageException {
        for (Argument title : settings.values(JobOption.TITLE)) {
            try {
                ResultWriter.checkedTitle(title.text());
            } catch (RefusalException e) {
                throw new UsageException("--" + e.note().message(), e);
            }
        }
    }

    /**
     * Refuses a label that {@link #present} would refuse after the search.
     *
     * @param scored the points to score, if any
     */
    public static void checkLabel(Settings settings, LayerRequest request, @Nullable Layer scored)
            throws InputException {
        for (Argument label : settings.values(JobOption.LABEL)) {
            request.requireLabel(label.text(), scored);
        }
    }

    /** Gives a writer the title and the labels. */
    public static ResultWriter present(Settings settings, ResultWriter plain) throws InputException {
        String title = settings.text(JobOption.TITLE);
        String label = settings.text(JobOption.LABEL);
        ResultWriter writer = title == null ? plain : plain.withTitle(title);
        return label == null ? writer : writer.withLabel(label);
    }
}
