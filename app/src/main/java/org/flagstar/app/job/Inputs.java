package org.flagstar.app.job;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.flagstar.app.job.JobOption.Group;
import org.flagstar.gis.CostUnit;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.InputFile;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LayerRequest;
import org.flagstar.gis.RequestReader;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.jspecify.annotations.Nullable;

/**
 * Turns the options that say what to read, such as {@code --region} and {@code --where}, into a {@link RequestReader}.
 *
 * <p>The constructor checks the options, and {@link #read} reads the files. Between the two, a command can refuse its
 * other mistakes without the wait for a large file.
 */
public final class Inputs {

    private final Settings settings;
    private final @Nullable Charset encoding;
    private final @Nullable String decimalMark;
    private final RequestReader reader;
    private final @Nullable RoadInput roads;
    private final List<Doubt> accepted = new ArrayList<>();
    private final @Nullable CostUnit costUnit;

    /**
     * Checks the input options of settings that have passed {@link PlaceJob#check}.
     *
     * @param start the reader of a rectangle if the settings {@linkplain #needRectangle need one}, and otherwise an
     *     empty reader
     */
    public Inputs(Settings settings, RequestReader start) throws UsageException {
        this.settings = settings;
        Argument charset = settings.value(JobOption.ENCODING);
        encoding = charset == null ? null : charset.charset();
        Argument mark = settings.value(JobOption.DECIMAL_MARK);
        decimalMark = mark == null ? null : mark.oneOf(JobOption.DECIMAL_MARK.choices());
        RequestReader named = settings.texts("--write-costs").isEmpty() ? start : start.forWritingCosts();
        for (JobOption option : JobOption.values()) {
            Argument value = settings.value(option);
            named = value == null ? named : apply(option, value, named);
        }
        reader = named;
        roads = settings.has(JobOption.ROADS) ? RoadInput.of(fileOf(JobOption.ROADS), settings) : null;
        for (Argument doubt : settings.values(JobOption.ACCEPT)) {
            accepted.add(doubt.constantOf(Doubt.class, JobOption.ACCEPT));
        }
        Argument unit = settings.value(JobOption.COST_UNIT);
        costUnit = unit == null ? null : unit.constantOf(CostUnit.class, JobOption.COST_UNIT);
    }

    /** Whether no file says what is served, so that the job needs the width and the height of a rectangle. */
    public static boolean needRectangle(Settings settings) {
        return !settings.has(JobOption.REGION) && !settings.has(JobOption.DEMAND) && !settings.has(JobOption.COSTS);
    }

    /** Whether an option may change what {@link #read} returns, so that a cache of inputs must have it in its key. */
    public static boolean dependOn(JobOption option) {
        return List.of(Group.DEMAND, Group.TRAVEL, Group.READING).contains(option.group())
                || option == JobOption.EACH
                || option.type().isFile()
                || !option.declaration().columnFile().isEmpty();
    }

    private RequestReader apply(JobOption option, Argument value, RequestReader to) throws UsageException {
        return switch (option) {
            case REGION -> to.withRegion(withSelection(fileOf(option), JobOption.LAYER, JobOption.WHERE));
            case DEMAND -> {
                // Without a region, --layer and --where are about the demand.
                InputFile file = settings.has(JobOption.REGION)
                        ? fileOf(option)
                        : withSelection(fileOf(option), JobOption.LAYER, JobOption.WHERE);
                yield to.withDemand(withSelection(file, JobOption.DEMAND_LAYER, JobOption.DEMAND_WHERE));
            }
            case FIXED -> to.withFixed(fileOf(option));
            case COMPETITORS -> to.withCompetitors(fileOf(option));
            case EXCLUDE -> to.withExcluded(fileOf(option));
            case CANDIDATES -> to.withCandidates(fileOf(option));
            case COSTS -> to.withCosts(fileOf(option));
            case WEIGHT -> to.withWeight(value.text());
            case LOAD -> to.withLoad(value.text());
            case CANDIDATE_ID -> to.withCandidateId(value.text());
            case DEMAND_ID -> to.withDemandId(value.text());
            case CRS -> to.withCrs(value.parsedBy(Crs::parse));
            case COST_COLUMNS -> {
                List<String> names = Arrays.stream(value.text().split(",", -1))
                        .map(String::strip)
                        .toList();
                if (names.size() != 3 || Set.copyOf(names).size() != 3) {
                    throw value.mustBe("three different names, as in TargetID,InputID,Distance");
                }
                yield to.withCostColumns(names.get(0), names.get(1), names.get(2));
            }
            default -> to;
        };
    }

    private InputFile fileOf(Option option) throws UsageException {
        return encoded(Objects.requireNonNull(settings.file(option)));
    }

    private InputFile encoded(InputFile file) {
        InputFile marked = decimalMark == null ? file : file.withDecimalMark(decimalMark.equals("comma") ? ',' : '.');
        return encoding == null ? marked : marked.withEncoding(encoding);
    }

    /** Selects the layer that one option names, and the features that meet the conditions of another. */
    private InputFile withSelection(InputFile whole, Option layerOption, Option whereOption) throws UsageException {
        InputFile file = whole;
        for (Argument layer : settings.values(layerOption)) {
            if (!file.layer().orElse(layer.text()).equals(layer.text())) {
                throw new UsageException(layer.name() + " " + layer.text() + " cannot go with |layername="
                        + file.layer().orElseThrow() + "; give one of them");
            }
            file = file.withLayer(layer.text());
        }
        for (Argument condition : settings.values(whereOption)) {
            String text = condition.text();
            int sign = text.indexOf('=');
            boolean isNegated = text.startsWith("!", sign - 1);
            int end = isNegated ? sign - 1 : sign;
            if (end < 1) {
                throw condition.mustBe("KEY=VALUE, as in name=Italy, or KEY!=VALUE");
            }
            String key = text.substring(0, end);
            file = isNegated ? file.whereNot(key, text.substring(sign + 1)) : file.where(key, text.substring(sign + 1));
        }
        return file;
    }

    /** The files that {@link #read} reads, which no output may replace. */
    public List<Path> files() throws UsageException {
        List<Path> files = new ArrayList<>();
        for (JobOption option : JobOption.values()) {
            InputFile file = option.type().isFile() ? settings.file(option) : null;
            if (file != null) {
                file.path().ifPresent(files::add);
            }
        }
        return files;
    }

    /** Reads the files. {@link PlaceJob#apply} gives the request its other options. */
    public LayerRequest read(Consumer<Note> notes) throws InputException {
        LayerRequest request = reader.read(notes);
        request = settings.has(JobOption.EACH) ? request.eachFeature() : request;
        request = settings.has(JobOption.PER_AREA) ? request.perArea() : request;
        request = settings.has(JobOption.CLIP) ? request.clipped() : request;
        // The studio poses this request as it is, to draw the inputs, so it must accept their doubts already.
        for (Doubt doubt : accepted) {
            request = request.accepting(doubt);
        }
        request = costUnit == null ? request : request.withCostUnit(costUnit);
        return roads == null ? request : request.withRoads(roads.read(request, notes));
    }

    /** Reads the sites that are to be scored. */
    public Layer readSites(InputFile file, Consumer<Note> notes) throws InputException {
        return reader.readSites(encoded(file), notes);
    }
}
