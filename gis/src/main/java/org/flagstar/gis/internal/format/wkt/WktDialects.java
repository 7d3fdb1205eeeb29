package org.flagstar.gis.internal.format.wkt;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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

    private WktDialects() {}

    static String standardise(String geometry) {
        String wkt = ODD_SPACE.matcher(geometry.toUpperCase(Locale.ROOT)).replaceAll(" ");
        if (Stream.of("CIRCULAR", "CURVE", "SURFACE").anyMatch(wkt::contains)) {
            throw Shapes.curved();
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
}
