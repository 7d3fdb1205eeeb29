package org.flagstar.gis.internal.format.wkt;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flagstar.gis.internal.layer.Shapes;

/** Rewrites a geometry as other programs spell it into the well-known text that JTS reads. Lines keep their numbers. */
final class WktDialects {
    private static final Pattern ODD_SPACE = Pattern.compile("[\\P{ASCII}&&\\p{Z}]");
    private static final String NUMBER = "[^\\s(),]++";
    /** The last letter of a type that states neither Z nor M, if its first vertex has a third number or a fourth. */
    private static final Pattern BARE_TYPE =
            Pattern.compile("[EGNT](?=\\s*+\\((?:[\\s(),]|EMPTY)*+(?:" + NUMBER + "\\s*+){3}(" + NUMBER + ")?)");

    private static final Pattern MULTIPOINT = Pattern.compile("MULTIPOINT[\\sZM]*+\\((?:[^()]++|\\([^()]*+\\))*+\\)");
    /** A member of a multipoint that has no brackets, which JTS takes only if all members are so. */
    private static final Pattern BARE_POINT = Pattern.compile("(^[A-Z\\s]+\\(|,)(\\s*+[-+.\\dI][^(),]*+)");

    private static final Pattern COMPOUND_CURVE =
            Pattern.compile("COMPOUNDCURVE([\\sZM]*+)\\(((?:[\\s,]*+\\([^()]*+\\))++)\\s*+\\)");
    private static final Pattern TYPE_OR_BRACKET =
            Pattern.compile("[()]|([A-Z]*(?:CURVE|SURFACE|POLYGON|LINESTRING))([\\sZM]*+)");
    private static final Map<String, String> STRAIGHT_TYPES =
            Map.of("CURVEPOLYGON", "POLYGON", "MULTICURVE", "MULTILINESTRING", "MULTISURFACE", "MULTIPOLYGON");

    private WktDialects() {}

    static String standardise(String geometry) {
        String wkt = ODD_SPACE.matcher(geometry.toUpperCase(Locale.ROOT)).replaceAll(" ");
        if (wkt.contains("CIRCULAR")) {
            throw Shapes.curved();
        }
        if (wkt.contains("CURVE") || wkt.contains("SURFACE")) {
            wkt = straightened(wkt);
        }
        // JTS then holds every vertex to the count of the first, so that a lost comma cannot pass for a height.
        wkt = BARE_TYPE.matcher(wkt).replaceAll(type -> type.group(1) == null ? "$0 Z" : "$0 ZM");
        wkt = wkt.replace("TRIANGLE", "POLYGON").replace("EMPTY", " EMPTY");
        // Neither is of use, but JTS could not close a ring that starts at NaN.
        wkt = wkt.replace("INFINITY", "INF").replace("NAN", "INF").replace("INF", "Infinity");
        // JTS would take #N/A for a comment, and drop the vertices after it.
        wkt = wkt.replace('#', '?');
        return MULTIPOINT
                .matcher(wkt)
                .replaceAll(points -> Matcher.quoteReplacement(
                        BARE_POINT.matcher(points.group()).replaceAll("$1($2)")));
    }

    /** The types that allow arcs, here without any, as the plain types. Members of those are not named. */
    private static String straightened(String wkt) {
        Matcher token = TYPE_OR_BRACKET.matcher(COMPOUND_CURVE
                .matcher(wkt)
                .replaceAll(curve -> Matcher.quoteReplacement(
                        "LINESTRING" + curve.group(1) + "(" + curve.group(2).replaceAll("[()]", "") + ")")));
        StringBuilder plain = new StringBuilder();
        int depth = 0;
        int namedDepth = Integer.MAX_VALUE;
        while (token.find()) {
            String type = token.group(1);
            if (type == null) {
                depth += token.group().equals("(") ? 1 : -1;
            } else if (depth > namedDepth) {
                token.appendReplacement(plain, token.group(2).replaceAll("[ZM]", ""));
            } else {
                namedDepth = STRAIGHT_TYPES.containsKey(type) ? depth : Integer.MAX_VALUE;
                token.appendReplacement(plain, STRAIGHT_TYPES.getOrDefault(type, type) + "$2");
            }
            if (type == null && depth < namedDepth) {
                namedDepth = Integer.MAX_VALUE;
            }
        }
        return token.appendTail(plain).toString();
    }
}
