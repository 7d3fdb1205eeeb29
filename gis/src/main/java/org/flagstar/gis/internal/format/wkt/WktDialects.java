package org.flagstar.gis.internal.format.wkt;

import java.util.Locale;
import java.util.StringTokenizer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.flagstar.gis.internal.layer.Shapes;

/** Rewrites a geometry as other programs spell it into the well-known text that JTS reads. Lines keep their numbers. */
final class WktDialects {
    private static final Pattern ODD_SPACE = Pattern.compile("[\\p{Z}&&[^ ]]");
    /** The last letter of a type that states neither Z nor M, and ahead of it the first vertex. */
    private static final Pattern BARE_TYPE = Pattern.compile("[EGNT](?=\\s*+\\((?:[\\s(),]|EMPTY)*+([^(),]*+))");

    private static final Pattern MULTIPOINT = Pattern.compile("MULTIPOINT[\\sZM]*+\\((?:[^()]++|\\([^()]*+\\))*+\\)");
    /** A member of a multipoint that has no brackets, which JTS takes only if all members are so. */
    private static final Pattern BARE_POINT = Pattern.compile("(^[A-Z\\s]+\\(|,)(\\s*+[-+.\\dI][^(),]*+)");

    private WktDialects() {}

    static String standardise(String geometry) {
        String wkt = ODD_SPACE.matcher(geometry.toUpperCase(Locale.ROOT)).replaceAll(" ");
        if (Stream.of("CIRCULAR", "CURVE", "SURFACE").anyMatch(wkt::contains)) {
            throw Shapes.curved();
        }
        wkt = BARE_TYPE.matcher(wkt).replaceAll(WktDialects::withDimension);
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

    /** JTS then holds every vertex to the count of the first, so that a lost comma cannot pass for a height. */
    private static String withDimension(MatchResult type) {
        return switch (new StringTokenizer(type.group(1)).countTokens()) {
            case 3 -> type.group() + " Z";
            case 4 -> type.group() + " ZM";
            default -> type.group();
        };
    }
}
