package org.flagstar.drawing;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;

/** A chart of a figure against the number of sites, which shows what each further site gains. Immutable. */
public final class Curve {
    private static final int WIDTH = 1000;
    private static final int HEIGHT = 600;
    private static final double LEFT = 110;
    private static final double RIGHT = 950;
    private static final double TOP = 110;
    private static final double BOTTOM = 520;
    private static final double TEXT_SIZE = 14;
    private static final int INK = 0x1D2757;
    private static final int GRID = 0xDDE1E8;

    /** Up to so many dots have their values beside them. */
    private static final int MOST_LABELLED = 14;

    private final String title;
    private final int[] counts;
    private final double[] values;
    private final String counted;
    private final String unit;

    private Curve(String title, int[] counts, double[] values, String counted, String unit) {
        this.title = title;
        this.counts = counts;
        this.values = values;
        this.counted = counted;
        this.unit = unit;
    }

    /**
     * A curve with a value for each count from the given one up.
     *
     *
     * @throws IllegalArgumentException unless there is a value, and all are finite and from 0 up
     */
    public static Curve of(String title, int from, double[] values) {
        return of(title, IntStream.range(from, from + values.length).toArray(), values);
    }

    /**
     * The same for counts that may have gaps.
     *
     * @throws IllegalArgumentException also unless the counts rise, and there is one for each value
     */
    public static Curve of(String title, int[] counts, double[] values) {
        if (counts.length != values.length
                || IntStream.range(1, counts.length).anyMatch(run -> counts[run] <= counts[run - 1])) {
            throw new IllegalArgumentException("a curve needs a count for each value, and the counts must rise");
        }
        if (values.length == 0 || !Arrays.stream(values).allMatch(value -> value >= 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException("a curve needs finite values from 0 up");
        }
        return new Curve(title, counts.clone(), values.clone(), "sites", "");
    }

    /** Names what is counted, and the unit of the values, which may be empty. */
    public Curve withUnits(String ofCounts, String ofValues) {
        return new Curve(title, counts, values, ofCounts, ofValues);
    }

    /** Lays it out. Its scale starts at 0. */
    public Picture picture() {
        double greatest = Arrays.stream(values).max().orElseThrow();
        BigDecimal step = roundStep(greatest > 0 ? greatest / 6 : 1);
        int steps = (int) Math.max(1, Math.ceil(greatest / step.doubleValue()));
        String heading = title + (unit.isEmpty() ? "" : ", in " + unit);
        List<Mark> marks = new ArrayList<>();
        marks.add(Mark.Shapes.filled("paper", List.of(Rings.box(0, 0, WIDTH, HEIGHT)), MapPainter.PAPER));
        marks.add(new Mark.Text("caption", heading, 32, 52, 24, INK));
        for (int line = 0; line <= steps; line++) {
            double y = BOTTOM - (BOTTOM - TOP) * line / steps;
            marks.add(Mark.Shapes.filled(
                    "grid", List.of(Rings.box(LEFT, y - 0.5, RIGHT - LEFT, 1)), line == 0 ? MapPainter.MUTED : GRID));
            marks.add(text(Wording.number(step.doubleValue() * line, 6), LEFT - 10, y + 5, 1, MapPainter.MUTED));
        }
        int stride = Math.max(1, roundStep(values.length / 16.0).intValue());
        for (int run = 0; run < values.length; run++) {
            if (counts[run] % stride == 0) {
                marks.add(text(Integer.toString(counts[run]), xOf(run), BOTTOM + 24, 0.5, MapPainter.MUTED));
            }
        }
        marks.add(text(counted, (LEFT + RIGHT) / 2, BOTTOM + 54, 0.5, MapPainter.MUTED));
        addValues(steps * step.doubleValue(), marks);
        return new Picture(new Scene(heading + ", by the number of " + counted, WIDTH, HEIGHT, 2, 2, marks));
    }

    private void addValues(double top, List<Mark> marks) {
        List<Coordinate> dots = IntStream.range(0, values.length)
                .mapToObj(run -> new Coordinate(xOf(run), BOTTOM - (BOTTOM - TOP) * values[run] / top))
                .toList();
        List<double[]> lines = IntStream.range(1, dots.size())
                .mapToObj(run ->
                        new double[] {dots.get(run - 1).x, dots.get(run - 1).y, dots.get(run).x, dots.get(run).y})
                .toList();
        marks.add(new Mark.Shapes("curve", lines, Mark.NONE, INK, 2));
        marks.add(Mark.Circles.filled("values", dots, Math.min(4.5, 250.0 / values.length), INK));
        // A label goes on the side of its dot that the line leaves free.
        boolean rises = values[values.length - 1] > values[0];
        for (int run = 0; run < values.length && values.length <= MOST_LABELLED; run++) {
            marks.add(text(
                    Wording.number(values[run], 3), dots.get(run).x, dots.get(run).y - 12, rises ? 0.8 : 0.2, INK));
        }
    }

    private double xOf(int run) {
        return LEFT + (RIGHT - LEFT) * (counts[run] - counts[0] + 0.5) / (counts[counts.length - 1] - counts[0] + 1);
    }

    /** Takes the share of the text's width that lies to the left of x. */
    private static Mark text(String text, double x, double y, double anchor, int colour) {
        return new Mark.Text("label", text, x - anchor * TEXT_SIZE * Glyphs.width(text), y, TEXT_SIZE, colour);
    }

    /** The least of 1, 2 and 5 times a power of ten that is no less than this. */
    public static BigDecimal roundStep(double least) {
        BigDecimal wanted = BigDecimal.valueOf(least).round(new MathContext(1, RoundingMode.UP));
        int digit = wanted.unscaledValue().intValue();
        return BigDecimal.valueOf(digit <= 2 ? digit : digit <= 5 ? 5 : 10, wanted.scale());
    }
}
