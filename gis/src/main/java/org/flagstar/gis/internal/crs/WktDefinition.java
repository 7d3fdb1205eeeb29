package org.flagstar.gis.internal.crs;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flagstar.gis.internal.crs.Definition.Kind;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;

/** Reads a coordinate system's well-known text, in ESRI's dialect or in either of OGC's. */
public final class WktDefinition {
    private static final double DEGREE = Math.PI / 180;
    private static final Pattern ZONED_NAME =
            Pattern.compile("(etrs1989utm|nad1983utm|gda1994mga|gda2020mga)zone([0-9]{1,2})n?");

    private WktDefinition() {}

    /** Throws RefusalException if the text is malformed or defines no horizontal system. */
    public static Definition read(String text) {
        WktNode root = horizontal(WktNode.parse(text));
        Kind kind = kindOf(root);
        if (kind == Kind.PLANAR) {
            return new Definition(kind, 0, root.name(), Ellipsoid.WGS84, 0);
        }
        int code = kind == Kind.WEB_MERCATOR ? Epsg.WEB_MERCATOR : codeOf(root);
        double metres = kind == Kind.PROJECTED ? metresPerUnit(root) : 0;
        return new Definition(kind, 0, root.name(), ellipsoidOf(root), metres).withCode(code);
    }

    /** Only the name of the results' unit depends on it, so one that cannot be read is just unknown. */
    private static double metresPerUnit(WktNode root) {
        try {
            return unitOf(root, "LENGTHUNIT").map(unit -> unit.number(1)).orElse(0.0);
        } catch (RefusalException noNumber) {
            return 0;
        }
    }

    /** Version 2 may give the unit with each axis. */
    private static Optional<WktNode> unitOf(WktNode root, String keyword) {
        return root.child("AXIS").orElse(root).child("UNIT", keyword).or(() -> root.child("UNIT", keyword));
    }

    /** Passes over a height system or a datum shift that is wrapped around the definition. */
    static WktNode horizontal(WktNode node) {
        return node.is("COMPD_CS", "COMPOUNDCRS", "BOUNDCRS", "SOURCECRS")
                        && !node.children().isEmpty()
                ? horizontal(node.children().get(0))
                : node;
    }

    /** Lower-case letters and digits only: the dialects differ in spaces, underscores and capitals. */
    static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{Nd}]", "");
    }

    private static Kind kindOf(WktNode root) {
        if (root.is("LOCAL_CS", "ENGCRS", "ENGINEERINGCRS")) {
            return Kind.PLANAR;
        }
        if (root.is("PROJCS", "PROJCRS", "PROJECTEDCRS")) {
            String names = key(root.name()
                    + root.find("PROJECTION", "METHOD").map(WktNode::name).orElse(""));
            boolean web = names.matches(".*(pseudomercator|webmercator|mercatorauxiliarysphere|googlemaps).*");
            return web ? Kind.WEB_MERCATOR : Kind.PROJECTED;
        }
        Optional<WktNode> axes = root.child("CS");
        if (root.is("GEOGCS", "GEOGCRS", "GEOGRAPHICCRS", "GEODCRS", "GEODETICCRS")
                && (axes.isEmpty() || axes.get().name().equalsIgnoreCase("ellipsoidal"))) {
            Optional<WktNode> unit = unitOf(root, "ANGLEUNIT");
            boolean degrees = unit.isEmpty() || Math.abs(unit.get().number(1) / DEGREE - 1) < 1e-4;
            return degrees ? Kind.GEOGRAPHIC : Kind.OTHER_ANGLES;
        }
        throw NoteCode.UNUSABLE_CRS.refusal("a {} is not a coordinate system for a map", root.keyword());
    }

    static Ellipsoid ellipsoidOf(WktNode root) {
        Optional<WktNode> figure = root.find("SPHEROID", "ELLIPSOID");
        if (figure.isEmpty()) {
            return Ellipsoid.WGS84;
        }
        Optional<WktNode> unit = figure.get().child("LENGTHUNIT", "UNIT");
        double inverse = figure.get().number(2);
        return new Ellipsoid(
                figure.get().number(1) * (unit.isPresent() ? unit.get().number(1) : 1), inverse == 0 ? 0 : 1 / inverse);
    }

    private static int codeOf(WktNode root) {
        Optional<WktNode> authority = root.child("AUTHORITY", "ID");
        if (authority.isPresent() && authority.get().name().equalsIgnoreCase("EPSG")) {
            return (int) authority.get().number(1);
        }
        return codeOfName(key(root.name()));
    }

    /** ESRI's dialect carries no code, but its names are fixed. */
    static int codeOfName(String name) {
        String utm = "wgs1984utmzone";
        if (name.startsWith(utm) && name.substring(utm.length()).matches("([1-9]|[1-5][0-9]|60)[ns]")) {
            return (name.endsWith("n") ? 32600 : 32700) + Integer.parseInt(name, utm.length(), name.length() - 1, 10);
        }
        Matcher zoned = ZONED_NAME.matcher(name);
        if (zoned.matches()) {
            int zone = Integer.parseInt(zoned.group(2));
            return switch (zoned.group(1)) {
                case "etrs1989utm" -> zone >= 28 && zone <= 37 ? 25800 + zone : 0;
                case "nad1983utm" -> zone >= 1 && zone <= 23 ? 26900 + zone : 0;
                case "gda1994mga" -> zone >= 49 && zone <= 56 ? 28300 + zone : 0;
                default -> zone >= 49 && zone <= 56 ? 7800 + zone : 0;
            };
        }
        return switch (name) {
            case "gcswgs1984", "wgs84", "wgs1984", "wgs84crs84" -> 4326;
            case "gcsnorthamerican1983", "nad83" -> 4269;
            case "gcsnorthamerican1927", "nad27" -> 4267;
            case "gcsetrs1989", "etrs89" -> 4258;
            case "britishnationalgrid" -> 27700;
            case "rgf1993lambert93" -> 2154;
            case "ch1903lv95" -> 2056;
            case "rdnew" -> 28992;
            case "etrs1989laea" -> 3035;
            case "nzgd2000newzealandtransversemercator" -> 2193;
            default -> 0;
        };
    }
}
