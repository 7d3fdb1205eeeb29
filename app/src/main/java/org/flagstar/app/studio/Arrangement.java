package org.flagstar.app.studio;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Field;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.layer.Shapes;
import org.flagstar.gis.internal.result.ResultTable;
import org.locationtech.jts.geom.Coordinate;

/** The points of the page, in its order. */
record Arrangement(List<EditablePoint> marks) {
    private static final String NUMBER = "(-?\\d{1,30}(?:\\.\\d{1,40})?(?:[eE][-+]?\\d{1,2})?)";
    private static final Pattern LINE = Pattern.compile("(@?)" + NUMBER + "," + NUMBER + ",([01]),(\\d{1,9})");

    /** Lines of {@code x,y,pinned,feature}, or of {@code @u,v,pinned,feature} for a place on the board. */
    static Arrangement parse(String text, ScreenTransform transform) throws Refusal {
        List<EditablePoint> marks = new ArrayList<>();
        for (String line : text.lines().toList()) {
            Matcher parts = LINE.matcher(line);
            if (!parts.matches()) {
                throw new Refusal("point " + (marks.size() + 1) + " is not x,y,pinned,feature");
            }
            if (marks.size() == StudioLimits.POINTS) {
                throw StudioLimits.over("the number of points", StudioLimits.POINTS);
            }
            Coordinate place = new Coordinate(Double.parseDouble(parts.group(2)), Double.parseDouble(parts.group(3)));
            marks.add(new EditablePoint(
                    parts.group(1).isEmpty() ? place : transform.fromBoard(place),
                    parts.group(4).equals("1"),
                    Long.parseLong(parts.group(5))));
        }
        return new Arrangement(marks);
    }

    /** These pins, after points that a search has placed around them. */
    Arrangement after(List<EditablePoint> placed) {
        return new Arrangement(Stream.concat(placed.stream(), marks.stream()).toList());
    }

    Arrangement pins() {
        return new Arrangement(marks.stream().filter(EditablePoint::isPinned).toList());
    }

    Arrangement free() {
        return new Arrangement(marks.stream().filter(mark -> !mark.isPinned()).toList());
    }

    boolean isEmpty() {
        return marks.isEmpty();
    }

    List<Coordinate> places() {
        return marks.stream().map(EditablePoint::place).toList();
    }

    /** As a reader would make it of {@link #csv}. */
    Layer layer() {
        List<Field> fields = isByFeature() ? List.of(ResultTable.FEATURE) : List.of();
        List<Feature> features = new ArrayList<>();
        for (EditablePoint mark : marks) {
            features.add(Feature.of(
                    features.size() + 1,
                    fields.isEmpty() ? List.of() : List.of(mark.feature()),
                    Shapes.FACTORY.createPoint(mark.place())));
        }
        return Layer.of(
                marks.stream().allMatch(EditablePoint::isPinned) ? "the pins" : "the board", null, fields, features);
    }

    private boolean isByFeature() {
        return marks.stream().anyMatch(mark -> mark.feature() > 0);
    }

    String csv() {
        boolean byFeature = isByFeature();
        StringBuilder text = new StringBuilder(byFeature ? "x,y,feature\n" : "x,y\n");
        for (EditablePoint mark : marks) {
            text.append(spelt(mark.place().x)).append(',').append(spelt(mark.place().y));
            text.append(byFeature ? "," + mark.feature() : "").append('\n');
        }
        return text.toString();
    }

    /** Digits that read back as the same number, and no more than were typed if it was typed. */
    static String spelt(double value) {
        for (int digits = 15; ; digits++) {
            BigDecimal rounded = new BigDecimal(value).round(new MathContext(digits));
            String text = rounded.stripTrailingZeros().toPlainString();
            if (Double.parseDouble(text) == value) {
                return text;
            }
        }
    }
}
