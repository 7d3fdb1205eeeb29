package org.flagstar.app.flag;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.Settings;
import org.flagstar.app.job.UsageException;
import org.flagstar.drawing.Flag;
import org.flagstar.drawing.FlagDimensions;
import org.flagstar.drawing.Picture;
import org.flagstar.gis.Length;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import tools.jackson.core.JsonGenerator;

/**
 * The checked options {@code --size} and {@code --star-size}, and the flag maker's measurements that follow from them.
 *
 * @param hoist the flag's height, if it is given
 * @param starShare a star's diameter over that height, or 0 for the official size or less
 */
public record FlagSize(@Nullable Length hoist, double starShare) {
    public static final Option SIZE = Option.withValue(
            "--size", "LENGTH", "The flag's height, as in 900mm or 3ft. Prints the stars' centres in that unit.");
    public static final Option STAR_SIZE = Option.withValue(
            "--star-size",
            "D",
            "A star's diameter: a share of the flag's height, or with --size a length. Default: 0.0616 or less.");
    public static final List<Option> ALL = List.of(SIZE, STAR_SIZE);

    public static FlagSize of(Settings settings) throws UsageException {
        Argument size = settings.value(SIZE);
        Length hoist = size == null ? null : size.printedSize();
        double metres = hoist == null ? 0 : hoist.metres().orElse(0);
        Argument star = settings.value(STAR_SIZE);
        if (star == null) {
            return new FlagSize(hoist, 0);
        }
        Length diameter = star.length();
        double share = diameter.unit().isEmpty()
                ? diameter.amount().doubleValue()
                : diameter.metres().orElse(0) / metres;
        if (!(share > 0 && share <= 0.5)) {
            throw star.mustBe(
                    hoist == null
                            ? "a share of the flag's height up to 0.5, or a length that comes with --size"
                            : "a share of the flag's height up to 0.5, or such a length");
        }
        return new FlagSize(hoist, share);
    }

    /** Gives a layout's stars the size that was asked for, unless they would then overlap or leave the canton. */
    public FlagLayout applyTo(FlagLayout layout) throws UsageException {
        double largest = layout.flag().largestStarSize();
        if (starShare > largest) {
            throw new UsageException(STAR_SIZE.longName()
                    + " is too large for this layout, whose stars would overlap or leave the canton; it can be up to "
                    + new BigDecimal(largest)
                            .round(new MathContext(3, RoundingMode.DOWN))
                            .toPlainString() + " of the flag's height");
        }
        return starShare > 0 ? new FlagLayout(layout.name(), layout.flag().withStarSize(starShare)) : layout;
    }

    /** A flag with stars of the size that was asked for, even if they overlap, as they may in the studio. */
    public Flag drawn(List<Coordinate> stars) {
        return starShare > 0 ? Flag.of(stars, starShare / Flag.cantonShare(stars.size())) : Flag.of(stars);
    }

    /** The flag's picture, which prints at the hoist if that is given. */
    public Picture pictureOf(Flag flag) {
        return hoist == null
                ? flag.picture()
                : flag.picture().printedAt(1000 * hoist.metres().orElseThrow());
    }

    /** The stars' centres as CSV. Like {@link #summary} and {@link #write}, it needs the hoist. */
    public String table(Flag flag) {
        return dimensionsOf(flag).centres().stream()
                .map(star ->
                        star.fromHoist().toPlainString() + "," + star.fromTop().toPlainString() + "\n")
                .collect(Collectors.joining("", "from_hoist_" + unit() + ",from_top_" + unit() + "\n", ""));
    }

    public String summary(Flag flag) {
        FlagDimensions size = dimensionsOf(flag);
        return "In " + unit() + ", the flag is " + size.fly() + " by " + size.hoist() + ", its canton is "
                + size.cantonWidth() + " by " + size.cantonHeight() + ", and a star is " + size.starDiameter()
                + " across its circle.\n";
    }

    public void write(Flag flag, JsonGenerator json) {
        FlagDimensions size = dimensionsOf(flag);
        json.writeStringProperty("unit", unit());
        json.writeNumberProperty("hoist", size.hoist());
        json.writeNumberProperty("fly", size.fly());
        json.writeNumberProperty("starDiameter", size.starDiameter());
        json.writeArrayPropertyStart("centres");
        for (FlagDimensions.Centre star : size.centres()) {
            json.writeStartArray()
                    .writeNumber(star.fromHoist())
                    .writeNumber(star.fromTop())
                    .writeEndArray();
        }
        json.writeEndArray();
    }

    private FlagDimensions dimensionsOf(Flag flag) {
        return flag.dimensions(Objects.requireNonNull(hoist).amount());
    }

    private String unit() {
        return Objects.requireNonNull(hoist).unit();
    }
}
