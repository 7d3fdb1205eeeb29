package org.flagstar.app.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.Settings;
import org.flagstar.app.job.UsageException;
import org.flagstar.drawing.Picture;
import org.flagstar.gis.Length;
import org.flagstar.gis.PlainPointsWriter;
import org.flagstar.gis.internal.report.Figures;
import org.flagstar.gis.internal.report.Json;
import org.flagstar.placement.Stipple;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import tools.jackson.core.JsonGenerator;

/**
 * The checked options {@code --size} and {@code --dot-size}, and a stipple's measurements in the unit that they set:
 * that of the size or, without one, the image's pixels.
 *
 * @param side the picture's longer side, if it is given
 * @param givenDot a dot's diameter in that unit, or 0 if it is not given
 */
record StippleSize(@Nullable Length side, double givenDot) {
    static final Option SIZE = Option.withValue(
            "--size", "LENGTH", "The picture's longer side, as in 200mm or 8in. An SVG is then for a pen plotter.");
    static final Option DOT_SIZE = Option.withValue(
            "--dot-size",
            "LENGTH",
            "A dot's diameter or the line's width: in pixels, or with --size as in 0.5mm. Default: as much ink as the"
                    + " image has.");

    private static final double MAX_DOT_PIXELS = 10_000;
    private static final double MILLIMETRE = 0.001;

    static StippleSize of(Settings settings) throws UsageException {
        Argument size = settings.value(SIZE);
        Length side = size == null ? null : size.printedSize();
        Argument dot = settings.value(DOT_SIZE);
        if (dot == null) {
            return new StippleSize(side, 0);
        }
        Optional<Length> diameter = Length.parse(dot.text());
        if (side == null) {
            if (diameter.isPresent() && diameter.get().metres().isPresent()) {
                throw new UsageException(dot.name() + " " + dot.text() + " needs " + SIZE.longName());
            }
            return new StippleSize(null, dot.positiveNumber(MAX_DOT_PIXELS));
        }
        double unit = Length.of(1, side.unit()).metres().orElseThrow();
        double amount = diameter.map(length -> length.unit().isEmpty()
                        ? length.amount().doubleValue()
                        : length.inUnitOf(unit).orElse(0))
                .orElse(0.0);
        if (!(amount > 0 && amount <= side.amount().doubleValue())) {
            throw dot.mustBe("a length in mm, cm or in, above 0 and at most " + SIZE.longName() + ", as in 0.5mm");
        }
        return new StippleSize(side, amount);
    }

    Picture pictureOf(Stipple dots) {
        if (side == null) {
            return Picture.of(dots, dotSize(dots));
        }
        double millimetres = side.inUnitOf(MILLIMETRE).orElseThrow();
        return Picture.forPlotter(
                dots, millimetres, dotSize(dots) * millimetres / side.amount().doubleValue());
    }

    /** Writes a line of x,y for each dot. */
    void writePoints(Stipple dots, OutputStream out) throws IOException {
        PlainPointsWriter.write(points(dots), decimals(dots), out);
    }

    void writeJson(Stipple dots, JsonGenerator json) {
        json.writeNumberProperty("count", dots.points().size());
        json.writeNumberProperty("width", extent(dots, dots.width()));
        json.writeNumberProperty("height", extent(dots, dots.height()));
        if (side != null) {
            json.writeStringProperty("unit", side.unit());
        }
        json.writeNumberProperty("dotSize", dotSize(dots));
        json.writeNumberProperty("pathLength", dots.pathLength() * pixel(dots));
        json.writeBooleanProperty("complete", dots.isComplete());
        json.writeArrayPropertyStart("points");
        points(dots).forEach(dot -> Json.writeNumbers(json, dot.x, dot.y));
        json.writeEndArray();
    }

    String summary(Stipple dots, boolean hasPath) {
        String unit = side == null ? "" : " " + side.unit();
        return Figures.count(dots.points().size(), "dot") + " on " + extent(dots, dots.width()) + " by "
                + extent(dots, dots.height()) + (side == null ? " pixels" : unit)
                + (dots.isLine() ? ": line width " : ": dot size ") + Figures.roughly(dotSize(dots)) + unit
                + (hasPath ? ", path length " + Figures.roughly(dots.pathLength() * pixel(dots)) + unit : "") + "\n";
    }

    /** The side of one of the image's pixels. */
    private double pixel(Stipple dots) {
        return side == null ? 1 : side.amount().doubleValue() / Math.max(dots.width(), dots.height());
    }

    private double dotSize(Stipple dots) {
        return givenDot > 0 ? givenDot : dots.dotSize() * pixel(dots);
    }

    /** As many decimals as keep the dots as exact as they are in pixels. */
    private int decimals(Stipple dots) {
        return Math.max(0, dots.decimals() - (int) Math.floor(StrictMath.log10(pixel(dots))));
    }

    private BigDecimal extent(Stipple dots, int pixels) {
        BigDecimal rounded = BigDecimal.valueOf(pixels * pixel(dots))
                .setScale(decimals(dots), RoundingMode.HALF_EVEN)
                .stripTrailingZeros();
        return rounded.setScale(Math.max(0, rounded.scale()));
    }

    private List<Coordinate> points(Stipple dots) {
        if (side == null) {
            return dots.points();
        }
        double steps = StrictMath.pow(10, decimals(dots));
        double stepsInPixel = steps * pixel(dots);
        return dots.points().stream()
                .map(dot -> new Coordinate(
                        Math.rint(dot.x * stepsInPixel) / steps, Math.rint(dot.y * stepsInPixel) / steps))
                .toList();
    }
}
