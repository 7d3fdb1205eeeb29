package org.flagstar.app.studio;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.flagstar.app.flag.FlagJob;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.InputFile;
import org.flagstar.app.job.JobOptions;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.Settings;
import org.flagstar.app.job.UsageException;
import org.flagstar.drawing.Flag;
import org.flagstar.gis.internal.sites.RegionSource;
import org.jspecify.annotations.Nullable;

/** The page's settings. Only the studio's own limits are checked here; the job checks the rest, as for the command. */
final class FormSettings implements Settings {
    /** What the page may set by a text, in the order of the command that repeats it. Files come only as uploads. */
    private static final List<Option> TEXTS = List.of(
            JobOptions.LAYER,
            JobOptions.WHERE,
            JobOptions.CRS,
            JobOptions.WEIGHT,
            JobOptions.EACH,
            FlagJob.LAYOUT,
            FlagJob.ROWS,
            JobOptions.SYMMETRY,
            JobOptions.EFFORT,
            JobOptions.SEED);

    private final Form form;
    private final String shape;

    /** By their options' long names. A file's text is what the user calls it. */
    private final Map<String, String> texts = new LinkedHashMap<>();

    private final Map<Option, InputFile> files = new HashMap<>();

    FormSettings(Form form, Uploads uploads) throws Refusal {
        this.form = form;
        shape = form.get("shape");
        if (!List.of("rectangle", "flag", "files").contains(shape)) {
            throw new Refusal("the shape must be rectangle, flag or files");
        }
        for (Option role : List.of(JobOptions.REGION, JobOptions.DEMAND)) {
            if (shape.equals("files") && !fieldOf(role).isEmpty()) {
                Upload upload = uploads.get(fieldOf(role));
                files.put(role, new InputFile(upload.file(), upload.name()));
                texts.put(role.longName(), upload.name());
            }
        }
        if (shape.equals("files") && files.isEmpty()) {
            throw new Refusal("drop in a file first: a region, or points of demand");
        }
        for (Option option : TEXTS) {
            boolean fitsShape = isFlag() ? !option.equals(JobOptions.SYMMETRY) : !FlagJob.ALL.contains(option);
            if (fitsShape && !fieldOf(option).isEmpty()) {
                texts.put(option.longName(), option.valueLabel() == null ? "" : fieldOf(option));
            }
        }
        if (exceeds("count", StudioLimits.POINTS)) {
            throw StudioLimits.over("N", StudioLimits.POINTS);
        }
        if (exceeds("effort", StudioLimits.EFFORT)) {
            throw StudioLimits.over("--effort", StudioLimits.EFFORT);
        }
    }

    @Override
    public @Nullable Argument value(String name) {
        String text = texts.get(name);
        return text == null ? null : new Argument(name, text);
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

    /** Null for files. */
    RegionSource.@Nullable Rectangle rectangle() throws UsageException {
        if (isFlag()) {
            return FlagJob.canton(count().count(1, Flag.MAX_STARS));
        }
        return files.isEmpty()
                ? new RegionSource.Rectangle(
                        new Argument("W", form.get("width")).size(), new Argument("H", form.get("height")).size())
                : null;
    }

    /** Makes the pins the job's fixed sites, under a name that lets their file lie beside the user's own. */
    String namePins() {
        String name = "pins.csv";
        while (files.values().stream().map(InputFile::name).anyMatch(name::equalsIgnoreCase)) {
            name = "studio-" + name;
        }
        texts.put(JobOptions.FIXED.longName(), name);
        return name;
    }

    /** The command that draws the same flag. */
    String flagCommand() {
        return ShellCommand.of(List.of("flagstar", "flag", form.get("count")), texts) + " -o flag.svg";
    }

    /** The command that places the same new points. */
    String placeCommand(int count) {
        List<String> words = new ArrayList<>(List.of("flagstar", Integer.toString(count)));
        if (isFlag()) {
            words.addAll(List.of(Arrangement.spelt(Flag.cantonWidth(Integer.parseInt(form.get("count")))), "1"));
        } else if (files.isEmpty()) {
            words.addAll(List.of(form.get("width"), form.get("height")));
        }
        Map<String, String> options = new LinkedHashMap<>(texts);
        options.remove(FlagJob.LAYOUT.longName());
        return ShellCommand.of(words, options);
    }

    private String fieldOf(Option option) {
        return form.get(option.longName().substring(2));
    }

    private boolean exceeds(String field, int limit) {
        try {
            return new BigDecimal(form.get(field)).compareTo(BigDecimal.valueOf(limit)) > 0;
        } catch (NumberFormatException leftToTheJob) {
            return false;
        }
    }
}
