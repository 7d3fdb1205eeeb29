package org.flagstar.app.studio;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.flagstar.app.flag.FlagJob;
import org.flagstar.app.flag.FlagSize;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.Inputs;
import org.flagstar.app.job.JobOption;
import org.flagstar.app.job.JobOption.Group;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.Settings;
import org.flagstar.app.job.ShellLine;
import org.flagstar.app.job.UsageException;
import org.flagstar.drawing.Flag;
import org.flagstar.gis.InputFile;
import org.flagstar.gis.RequestReader;
import org.jspecify.annotations.Nullable;

/**
 * The options in a request of the page, as {@link Settings}. It checks only the studio's own limits;
 * {@link org.flagstar.app.job.PlaceJob} checks the rest, as it does for the command. It also writes the command line
 * that repeats a search.
 */
final class FormSettings implements Settings {

    /**
     * The job's options that the page may set, which are all but the number of threads. The command line that the page
     * shows has them in this order, after its files.
     */
    static final List<JobOption> OF_PLACE = Stream.of(
                    List.of(JobOption.LAYER, JobOption.WHERE, JobOption.CRS, JobOption.WEIGHT, JobOption.EACH),
                    Group.DEMAND.options(false),
                    Group.READING.options(false),
                    List.of(JobOption.CANDIDATES, JobOption.CANDIDATE_ID),
                    Group.TRAVEL.options(false),
                    Stream.of(JobOption.values())
                            .filter(option -> option.group() != Group.PLAIN
                                    && option.group().compareTo(Group.OUTPUT) < 0)
                            .toList(),
                    List.of(JobOption.SYMMETRY, JobOption.EFFORT, JobOption.SEED),
                    List.of(JobOption.values()))
            .flatMap(List::stream)
            .map(JobOption.class::cast)
            .distinct()
            .filter(option -> option != JobOption.THREADS)
            .toList();

    /** The value of each is an upload's id, never a path. Existing sites come last, as pins do. */
    private static final List<JobOption> FILES = OF_PLACE.stream()
            .filter(option -> option.type().isFile())
            .sorted(Comparator.comparing(option -> option == JobOption.FIXED))
            .toList();

    private static final List<Option> OF_FLAG = List.of(
            FlagJob.LAYOUT,
            FlagJob.ROWS,
            FlagJob.STAGGER,
            FlagSize.SIZE,
            FlagSize.STAR_SIZE,
            JobOption.EFFORT,
            JobOption.SEED);

    private final Form form;
    private final String shape;
    /** The texts of the options that are set, by their long names. A file's text is the user's name for it. */
    private final Map<String, List<String>> texts = new LinkedHashMap<>();

    private final Map<Option, InputFile> files = new HashMap<>();

    FormSettings(Form form, Uploads uploads) throws Refusal {
        this.form = form;
        shape = form.get("shape");
        if (!List.of("rectangle", "flag", "files").contains(shape)) {
            throw new Refusal("the shape must be rectangle, flag or files");
        }
        for (Option role : FILES) {
            if (shape.equals("files") && !fieldValues(role).isEmpty()) {
                Upload upload = uploads.get(fieldValues(role).get(0));
                files.put(role, InputFile.of(upload.file(), upload.name()));
                texts.put(role.longName(), List.of(upload.name()));
            }
        }
        if (shape.equals("files") && Inputs.needRectangle(this)) {
            throw new Refusal("drop in a file first: a region, or points of demand");
        }
        for (Option option : isFlag() ? OF_FLAG : OF_PLACE) {
            List<String> given = fieldValues(option);
            if (!given.isEmpty() && !FILES.contains(option)) {
                texts.put(
                        option.longName(),
                        option.valueLabel() == null ? List.of("") : option.mayRepeat() ? given : given.subList(0, 1));
            }
        }
        if (exceeds("count", StudioLimits.POINTS)) {
            throw StudioLimits.over("N", StudioLimits.POINTS);
        }
        if (exceeds("effort", StudioLimits.EFFORT)) {
            throw StudioLimits.over("--effort", StudioLimits.EFFORT);
        }
    }

    /**
     * Refuses a bad effort or number of samples first, so that the message states the studio's limit and not the
     * command's.
     */
    void checkSearchLimits() throws UsageException {
        for (Argument effort : values(JobOption.EFFORT)) {
            effort.positiveNumber(StudioLimits.EFFORT);
        }
        for (Argument samples : values(JobOption.SAMPLES_PER_CELL)) {
            samples.count(1, StudioLimits.POINTS);
        }
    }

    @Override
    public List<String> texts(String name) {
        return texts.getOrDefault(name, List.of());
    }

    @Override
    public @Nullable InputFile file(Option option) {
        return files.get(option);
    }

    boolean isFlag() {
        return shape.equals("flag");
    }

    /** N, which counts the pinned points too. */
    Argument count() {
        return new Argument("N", form.get("count"));
    }

    /** The options that say what to read, checked. */
    Inputs inputs() throws UsageException {
        if (isFlag()) {
            return new Inputs(this, RequestReader.rectangle(Flag.cantonWidth(count().count(1, Flag.MAX_STARS)), 1));
        }
        return new Inputs(
                this,
                files.isEmpty()
                        ? RequestReader.rectangle(
                                new Argument("W", form.get("width")).size(),
                                new Argument("H", form.get("height")).size())
                        : RequestReader.create());
    }

    /** All that the {@link #inputs} depend on, as a key for their cache. */
    List<Object> inputKey() {
        List<Object> key = new ArrayList<>(
                isFlag()
                        ? List.of(form.get("count"))
                        : files.isEmpty() ? List.of(form.get("width"), form.get("height")) : List.of());
        for (JobOption option : JobOption.values()) {
            if (Inputs.dependOn(option)) {
                InputFile file = files.get(option);
                key.add(file != null ? file.path() : values(option));
            }
        }
        return key;
    }

    /** Sets {@code --fixed} to a file name for the pins that none of the uploads has, and returns that name. */
    String namePins() {
        String name = "pins.csv";
        while (files.values().stream().map(InputFile::name).anyMatch(name::equalsIgnoreCase)) {
            name = "studio-" + name;
        }
        texts.put(JobOption.FIXED.longName(), List.of(name));
        return name;
    }

    /** The command that draws the same flag. */
    String flagCommand() {
        return commandLine(List.of("flagstar", "flag", form.get("count")), List.of()) + " -o flag.svg";
    }

    /**
     * The command that places the same new points.
     *
     * @param count the operand N, or nothing if an option gives the count
     * @param reports whether the command also writes the report
     */
    String placeCommand(List<String> count, boolean reports) {
        List<String> words = new ArrayList<>(List.of("flagstar"));
        words.addAll(count);
        if (isFlag()) {
            words.addAll(List.of(Arrangement.exactDecimal(Flag.cantonWidth(Integer.parseInt(form.get("count")))), "1"));
        } else if (files.isEmpty()) {
            words.addAll(List.of(form.get("width"), form.get("height")));
        }
        List<Option> leftOut = new ArrayList<>(List.of(FlagJob.LAYOUT, FlagSize.SIZE, FlagSize.STAR_SIZE));
        leftOut.addAll(reports ? List.of() : List.of(JobOption.TITLE, JobOption.LABEL));
        return commandLine(words, leftOut) + (reports ? " --report report.html" : "");
    }

    private String commandLine(List<String> start, List<Option> leftOut) {
        List<String> words = new ArrayList<>(start);
        texts.forEach((name, values) -> {
            if (leftOut.stream().noneMatch(option -> option.longName().equals(name))) {
                values.forEach(value -> words.addAll(ShellLine.option(name, value.isEmpty() ? null : value)));
            }
        });
        return ShellLine.of(words);
    }

    private List<String> fieldValues(Option option) {
        return form.all(option.fieldName()).stream()
                .filter(text -> !text.isEmpty())
                .toList();
    }

    private boolean exceeds(String field, int limit) {
        try {
            return new BigDecimal(form.get(field)).compareTo(BigDecimal.valueOf(limit)) > 0;
        } catch (NumberFormatException leftToTheJob) {
            return false;
        }
    }
}
