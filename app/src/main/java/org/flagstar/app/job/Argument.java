package org.flagstar.app.job;

import java.io.File;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.flagstar.gis.InputFile;
import org.flagstar.gis.Length;
import org.flagstar.gis.internal.report.Figures;
import org.flagstar.placement.Placer;
import org.flagstar.placement.internal.Ranges;

/**
 * A text that the user gave for an option or an operand. Each method parses it as one kind of value, or throws a
 * {@link UsageException} that says what would be valid.
 *
 * @param name what a refusal calls it, such as {@code --effort} or {@code N}
 */
public record Argument(String name, String text) {
    /** A decimal number. {@link Double#parseDouble} alone would also accept NaN, {@code 1d} and hexadecimal. */
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    /** The bar before each option in the source of a layer, as QGIS writes it. */
    private static final Pattern QGIS_OPTION =
            Pattern.compile("\\|(?=(?:layername|layerid|subset|geometrytype|uniqueGeometryType)=)");

    public long wholeNumber(long min, long max) throws UsageException {
        try {
            long value = Long.parseLong(text);
            if (value >= min && value <= max) {
                return value;
            }
        } catch (NumberFormatException notANumber) {
            // It is refused in the same words as a number out of range.
        }
        throw mustBe("a whole number from " + min + " to " + max);
    }

    public int count(int min, int max) throws UsageException {
        return (int) wholeNumber(min, max);
    }

    /** A number in the range of sizes, such as the width of a rectangle or a rate. */
    public double size() throws UsageException {
        double value = numberOrNaN();
        if (value >= Ranges.MIN_SIZE && value <= Ranges.MAX_SIZE) {
            return value;
        }
        throw mustBe(
                "a positive number from " + Figures.limit(Ranges.MIN_SIZE) + " to " + Figures.limit(Ranges.MAX_SIZE));
    }

    public double positiveNumber() throws UsageException {
        double value = numberOrNaN();
        if (value > 0 && Double.isFinite(value)) {
            return value;
        }
        throw mustBe("a number above 0");
    }

    public double numberFromZero() throws UsageException {
        double value = numberOrNaN();
        if (value >= 0 && Double.isFinite(value)) {
            return value;
        }
        throw mustBe("a number from 0 up");
    }

    public double positiveNumber(double max) throws UsageException {
        double value = numberOrNaN();
        if (value > 0 && value <= max) {
            return value;
        }
        throw mustBe("a number above 0 and at most " + Figures.limit(max));
    }

    public Length length() throws UsageException {
        return Length.parse(text)
                .orElseThrow(
                        () -> mustBe("a number above 0, bare or with a unit, as in 40km, 500m, 25mi, 300ft or 15min"));
    }

    /** The size of something that is printed or made. */
    public Length printedSize() throws UsageException {
        return Length.parse(text)
                .filter(size -> size.metres().orElse(0) >= 1e-3 && size.metres().orElse(0) <= 1000)
                .orElseThrow(() -> mustBe("a length from 1mm to 1000m, in mm, cm, m, in or ft"));
    }

    /** A fraction above 0 and at most 1, given as such or as a percentage. A bare 1 means 100%. */
    public double share() throws UsageException {
        boolean isPercent = text.endsWith("%");
        double value = new Argument(
                        name, isPercent ? text.substring(0, text.length() - 1).strip() : text)
                .numberOrNaN();
        if (value > 0 && value <= (isPercent ? 100 : 1)) {
            return BigDecimal.valueOf(value).movePointLeft(isPercent ? 2 : 0).doubleValue();
        }
        throw mustBe("a share above 0 and at most 100%, as in 90% or 0.9");
    }

    public Path path() throws UsageException {
        try {
            if (!text.isEmpty()) {
                return Path.of(text);
            }
        } catch (InvalidPathException e) {
            throw mustBe("a file name that this system and locale can spell");
        }
        throw mustBe("a file name");
    }

    public String oneOf(List<String> choices) throws UsageException {
        if (choices.contains(text)) {
            return text;
        }
        throw mustBeOneOf(choices);
    }

    /** The constant that one of an option's choices names, as {@code half-turn} names {@code HALF_TURN}. */
    public <E extends Enum<E>> E constantOf(Class<E> type, Option option) throws UsageException {
        return Enum.valueOf(
                type, oneOf(option.choices()).toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    public double effort() throws UsageException {
        return positiveNumber(Placer.MAX_EFFORT);
    }

    public long seed() throws UsageException {
        return wholeNumber(Long.MIN_VALUE, Long.MAX_VALUE);
    }

    public int threads() throws UsageException {
        return count(1, Placer.MAX_THREADS);
    }

    Charset charset() throws UsageException {
        try {
            return Charset.forName(text);
        } catch (IllegalArgumentException unknown) {
            throw mustBe("the name of an encoding, such as UTF-8, windows-1250 or Shift_JIS");
        }
    }

    /**
     * An input file: a path, {@code -} for standard input, or a source as QGIS copies it, such as
     * {@code parks.gpkg|layername=lakes}.
     */
    public InputFile inputFile(InputStream standardInput) throws UsageException {
        if (text.equals("-")) {
            return InputFile.of(standardInput, "standard input");
        }
        String[] parts = new File(text).exists() ? new String[] {text} : QGIS_OPTION.split(text, -1);
        InputFile file = InputFile.of(new Argument(name, parts[0]).path());
        for (String option : Arrays.asList(parts).subList(1, parts.length)) {
            if (option.startsWith("layername=")) {
                file = file.withLayer(option.substring(option.indexOf('=') + 1));
            } else if (option.startsWith("subset=") || option.startsWith("layerid=")) {
                throw mustBe("FILE or FILE|layername=NAME, with any filter in --where or --demand-where");
            }
        }
        return file;
    }

    /**
     * Makes a call that can fail only because of this value, and reports its {@link IllegalArgumentException} with this
     * argument's name and text.
     */
    public <T> T passTo(Supplier<T> call) throws UsageException {
        try {
            return call.get();
        } catch (IllegalArgumentException refusal) {
            throw new UsageException(name + " " + text + ": " + refusal.getMessage(), refusal);
        }
    }

    /**
     * Parses the text, and reports an {@link IllegalArgumentException} with this argument's name. The parser's own
     * message must quote the part that is wrong.
     */
    public <T> T parsedBy(Function<String, T> parser) throws UsageException {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException refusal) {
            throw new UsageException(name + ": " + refusal.getMessage(), refusal);
        }
    }

    private double numberOrNaN() {
        return DECIMAL.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    }

    /** The refusal "NAME must be VALID, not 'TEXT'". */
    public UsageException mustBe(String valid) {
        return mustBe(valid, List.of());
    }

    /** The same refusal, which also says how to write a number that has a comma, or whichever of these words is close. */
    public UsageException mustBe(String valid, List<String> words) {
        return new UsageException(name + " must be " + valid + ", not '" + text + "'" + cureFor(valid, words));
    }

    private String cureFor(String valid, List<String> words) {
        if (valid.contains("number") && text.matches("[1-9]\\d{0,2}(,\\d{3})+")) {
            return "; write " + text.replace(",", "") + " without commas"
                    + (valid.contains("whole") ? "" : ", and any decimals after a point");
        }
        boolean hasDecimalComma = valid.contains("number") && !valid.contains("whole") && text.matches("\\d+,\\d+");
        return hasDecimalComma ? "; use a decimal point, as in " + text.replace(',', '.') : Suggestion.of(text, words);
    }

    public UsageException mustBeOneOf(List<String> choices) {
        return mustBe(Suggestion.either(choices), choices);
    }
}
