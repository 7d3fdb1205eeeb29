package org.flagstar.app.studio;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.flagstar.drawing.Flag;

/** A request's settings, as command lines. The command judges them; only the studio's own limits are checked here. */
final class Problem {
    private final Form form;
    private final String shape;
    private final Map<String, Upload> files = new LinkedHashMap<>();

    Problem(Form form, Uploads uploads) throws Refusal {
        this.form = form;
        shape = form.get("shape");
        if (!List.of("rectangle", "flag", "files").contains(shape)) {
            throw new Refusal("the shape must be rectangle, flag or files");
        }
        if (shape.equals("files")) {
            for (String role : List.of("region", "demand")) {
                if (!form.get(role).isEmpty()) {
                    files.put("--" + role, uploads.get(form.get(role)));
                }
            }
            if (files.isEmpty()) {
                throw new Refusal("drop in a file first: a region, or points of demand");
            }
        }
        if (exceeds("count", StudioLimits.POINTS)) {
            throw StudioLimits.over("N", StudioLimits.POINTS);
        }
        if (exceeds("effort", StudioLimits.EFFORT)) {
            throw StudioLimits.over("--effort", StudioLimits.EFFORT);
        }
    }

    private boolean exceeds(String field, int limit) {
        try {
            return new BigDecimal(form.get(field)).compareTo(BigDecimal.valueOf(limit)) > 0;
        } catch (NumberFormatException leftToTheCommand) {
            return false;
        }
    }

    boolean isFlag() {
        return shape.equals("flag");
    }

    /** 0 if N is no count, which the command will refuse. */
    int count() {
        try {
            return Math.max(0, Integer.parseInt(form.get("count")));
        } catch (NumberFormatException leftToTheCommand) {
            return 0;
        }
    }

    /** For {@code flagstar flag}. */
    CommandLine flag() {
        CommandLine line = new CommandLine(List.of(form.get("count")));
        return with(line, "layout", "rows", "effort", "seed");
    }

    /** For {@code flagstar place}, whose N does not count the pins. */
    CommandLine place(int pins) throws Refusal {
        if (pins > 0 && count() > 0 && count() <= pins) {
            throw new Refusal("N counts the pinned points too, so it must be more than " + pins);
        }
        if (isFlag() && !(form.get("rows").isEmpty() && form.get("layout").matches("|best"))) {
            throw new Refusal("only the best layout can go around pins; choose it, or unpin the stars");
        }
        String count = pins > 0 && count() > 0 ? Integer.toString(count() - pins) : form.get("count");
        return with(over(count), "symmetry", "effort", "seed");
    }

    /** For {@code flagstar score}. */
    CommandLine score(String points) {
        return over(points);
    }

    /** What to call the file of pins, so that it can lie beside the user's own. */
    String pinsName() {
        String name = "pins.csv";
        List<String> taken = files.values().stream().map(Upload::name).toList();
        while (taken.stream().anyMatch(name::equalsIgnoreCase)) {
            name = "studio-" + name;
        }
        return name;
    }

    /** Puts the user's names for files in place of the server's. */
    String reworded(String message, Path home) {
        String text = message;
        for (Upload upload : files.values()) {
            text = text.replace(upload.file().toString(), upload.name());
        }
        return Folder.withoutPaths(text, home).replaceAll("\\p{Cc}", " ");
    }

    private CommandLine over(String firstOperand) {
        List<String> operands = new ArrayList<>(List.of(firstOperand));
        if (isFlag()) {
            operands.addAll(List.of(Arrangement.spelt(Flag.cantonWidth(Math.max(1, count()))), "1"));
        } else if (files.isEmpty()) {
            operands.addAll(List.of(form.get("width"), form.get("height")));
        }
        CommandLine line = new CommandLine(operands);
        files.forEach((option, upload) -> line.file(option, upload.file(), upload.name()));
        with(line, "layer", "where", "crs", "weight");
        return form.get("each").isEmpty() ? line : line.flag("--each");
    }

    private CommandLine with(CommandLine line, String... fields) {
        for (String field : fields) {
            line.option("--" + field, form.get(field));
        }
        return line;
    }
}
