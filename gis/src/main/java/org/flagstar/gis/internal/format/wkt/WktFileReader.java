package org.flagstar.gis.internal.format.wkt;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.layer.FileLimits;
import org.flagstar.gis.internal.layer.LayerBuilder;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.layer.Shapes;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * Reads well-known text: any number of geometries, each a feature. JTS's reader is not used, as it has no bound on
 * nesting, stops after one geometry, and knows neither {@code SRID=} nor four bare ordinates.
 */
public final class WktFileReader {
    private static final String CURVES = "CIRCULARSTRING|COMPOUNDCURVE|CURVEPOLYGON|MULTICURVE|MULTISURFACE";
    private static final String TYPES =
            "(?:MULTI)?(?:POINT|LINESTRING|POLYGON)|LINEARRING|TRIANGLE|GEOMETRYCOLLECTION|" + CURVES;
    private static final Pattern TYPE = Pattern.compile("(?i)(" + TYPES + ")\\s*+(ZM|Z|M)?+\\s*+(?=\\(|EMPTY|\\z)");
    private static final Pattern SRID = Pattern.compile("(?i)SRID\\s*=\\s*(-?\\d{1,9})\\s*;");
    private static final Pattern NUMBER =
            Pattern.compile("(?i)(?:[-+]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:e[-+]?\\d++)?+|([-+]?(?:nan|inf(?:inity)?)))"
                    + "(?![\\w.+-])");
    /** What a database or a spreadsheet puts above a column of geometries. */
    private static final Pattern HEADING =
            Pattern.compile("(?i)(?:wkt|wkt_geom|geom|geometry|the_geom|st_astext|st_asewkt)\"?\\h*\\n");

    private static final Pattern EMPTY = Pattern.compile("(?i)EMPTY");

    private interface Item<T> {
        T read() throws InputException;
    }

    private final String text;
    private final ReadRequest request;
    private final LayerBuilder layer;
    private final Matcher number;
    private int position;
    /** How many numbers each vertex of the current geometry has; 0 until that is known. */
    private int ordinates;

    private WktFileReader(String text, ReadRequest request) {
        this.text = text;
        this.request = request;
        this.layer = new LayerBuilder(request.source(), request.wantsPoints());
        this.number = NUMBER.matcher(text);
    }

    /** Whether the text starts as WKT does. */
    public static boolean recognises(String text, ReadRequest request) {
        WktFileReader file = new WktFileReader(text, request);
        file.skipHeading();
        return file.take(SRID) != null || file.take(TYPE) != null;
    }

    public static Layer read(String text, ReadRequest request) throws InputException {
        return new WktFileReader(text, request).features();
    }

    private Layer features() throws InputException {
        layer.heap().addBuffer(text.length());
        layer.heap().follow(() -> (double) position / text.length());
        skipHeading();
        int srid = 0;
        while (skipBetweenGeometries()) {
            Matcher stated = take(SRID);
            int code = stated == null ? 0 : Integer.parseInt(stated.group(1));
            if (code > 0 && srid > 0 && code != srid) {
                throw refuse(
                        NoteCode.CRS_MISMATCH.note("SRID {} follows SRID {}; use one coordinate system", code, srid));
            }
            srid = code > 0 ? code : srid;
            layer.add(layer.size() + 1, List.of(), this::wholeGeometry);
        }
        try {
            return layer.build(request.crs() != null || srid == 0 ? request.crs() : Crs.epsg(srid));
        } catch (RefusalException e) {
            throw request.refuseCrs("its SRID", e);
        }
    }

    /** Leaves the position after the geometry even if it is of no use, so that the next can be read. */
    private Geometry wholeGeometry() throws InputException {
        int start = position;
        try {
            return geometry(1);
        } catch (RefusalException e) {
            position = start;
            skipBrackets();
            throw e;
        }
    }

    private Geometry geometry(int depth) throws InputException {
        if (depth > FileLimits.NESTING) {
            throw refuse(FileLimits.overNesting());
        }
        Matcher type = take(TYPE);
        if (type == null) {
            throw expected("a geometry such as POLYGON ((0 0, 1 0, 0 1, 0 0))");
        }
        ordinates = type.group(2) == null ? 0 : 2 + type.group(2).length();
        if (take(EMPTY) != null) {
            return Shapes.collection(List.of());
        }
        return switch (type.group(1).toUpperCase(Locale.ROOT)) {
            case "POINT" -> points(list(this::vertex));
            case "LINESTRING", "LINEARRING" -> line();
            case "POLYGON", "TRIANGLE" -> polygon();
            case "MULTIPOINT" -> Shapes.multi(list(this::memberPoint));
            case "MULTILINESTRING" -> Shapes.multi(list(this::line));
            case "MULTIPOLYGON" -> Shapes.multi(list(this::polygon));
            case "GEOMETRYCOLLECTION" -> Shapes.collection(list(() -> geometry(depth + 1)));
            default -> throw Shapes.curved();
        };
    }

    private Geometry memberPoint() throws InputException {
        char next = peek();
        return points(next == '(' || next == 'E' || next == 'e' ? list(this::vertex) : List.of(vertex()));
    }

    private Geometry points(List<Coordinate> vertices) throws InputException {
        if (vertices.size() > 1) {
            throw refuse(NoteCode.MALFORMED.note("a point has {} positions", vertices.size()));
        }
        return vertices.isEmpty() ? Shapes.FACTORY.createPoint() : Shapes.point(vertices.get(0));
    }

    private Geometry line() throws InputException {
        return Shapes.line(list(this::vertex));
    }

    private Geometry polygon() throws InputException {
        return Shapes.polygon(list(() -> Shapes.ring(list(this::vertex))));
    }

    private <T> List<T> list(Item<T> item) throws InputException {
        List<T> items = new ArrayList<>();
        if (!take('(')) {
            if (take(EMPTY) == null) {
                throw expected("'('");
            }
            return items;
        }
        do {
            items.add(item.read());
        } while (take(','));
        if (!take(')')) {
            throw expected("',' or ')'");
        }
        return items;
    }

    private Coordinate vertex() throws InputException {
        double x = ordinate();
        double y = ordinate();
        int count = 2;
        while (count < 4 && peek() != ',' && peek() != ')') {
            ordinate();
            count++;
        }
        // A lost comma, or a decimal one, must not pass for a height.
        if (ordinates != 0 && count != ordinates) {
            throw refuse(
                    NoteCode.MALFORMED.note("a vertex has {} numbers, not {}; is a comma missing?", count, ordinates));
        }
        ordinates = count;
        return layer.vertex(x, y);
    }

    private double ordinate() throws InputException {
        peek();
        if (!number.region(position, text.length()).lookingAt()) {
            throw expected("a number (vertices are written as in 0.5 1.5, 2 3)");
        }
        position = number.end();
        return number.start(1) >= 0 ? Double.NaN : Double.parseDouble(number.group());
    }

    private void skipHeading() {
        skipBetweenGeometries();
        take(HEADING);
        skipBetweenGeometries();
    }

    /** Passes over quotes, separators and comment lines, and tells whether anything is left. */
    private boolean skipBetweenGeometries() {
        while (true) {
            char next = peek();
            if (next == '#' || text.startsWith("--", position) || text.startsWith("//", position)) {
                int end = text.indexOf('\n', position);
                position = end < 0 ? text.length() : end;
            } else if ("\"',;".indexOf(next) >= 0) {
                position++;
            } else {
                return position < text.length();
            }
        }
    }

    private void skipBrackets() throws InputException {
        int depth = 0;
        while (position < text.length()) {
            char c = text.charAt(position++);
            if (c == '(') {
                depth++;
            } else if (c == ')' && --depth == 0) {
                return;
            }
        }
        throw expected("')'");
    }

    /** The next character that is not blank, or NUL at the end. */
    private char peek() {
        for (; position < text.length(); position++) {
            char c = text.charAt(position);
            if (!Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
                return c;
            }
        }
        return '\0';
    }

    private boolean take(char wanted) {
        boolean isThere = peek() == wanted;
        if (isThere) {
            position++;
        }
        return isThere;
    }

    private @Nullable Matcher take(Pattern pattern) {
        peek();
        Matcher matcher = pattern.matcher(text).region(position, text.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        position = matcher.end();
        return matcher;
    }

    private InputException expected(String what) {
        if (position == text.length()) {
            return refuse(NoteCode.CUT_OFF.note("the file ends within the geometry; it is cut off, or lacks a ')'"));
        }
        String found = text.substring(position, Math.min(text.length(), position + 20));
        return refuse(NoteCode.MALFORMED.note("expected {}, not {}", what, Words.quote(found.strip())));
    }

    private InputException refuse(Note problem) {
        long line = 1 + text.chars().limit(position).filter(c -> c == '\n').count();
        return new InputException(problem.at(request.source() + ", line " + line + ": feature " + (layer.size() + 1)));
    }
}
