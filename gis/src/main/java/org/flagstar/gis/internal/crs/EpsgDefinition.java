package org.flagstar.gis.internal.crs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.flagstar.gis.internal.text.Rounded;
import org.locationtech.proj4j.Registry;
import org.locationtech.proj4j.datum.Ellipsoid;

/**
 * Well-known text, version 1, for an EPSG code. Proj4J writes none, so it is made from the PROJ.4 parameters in Proj4J's
 * list. A rare projection or meridian is given in GDAL's extension, which holds those parameters as they are.
 */
final class EpsgDefinition {
    private static final String LIST = "/proj4/nad/epsg";
    private static final Map<String, String> DATUMS = Map.of(
            "WGS84", "WGS_1984",
            "NAD83", "North_American_Datum_1983",
            "NAD27", "North_American_Datum_1927",
            "OSGB36", "OSGB_1936",
            "nzgd49", "New_Zealand_Geodetic_Datum_1949",
            "potsdam", "Deutsches_Hauptdreiecksnetz",
            "hermannskogel", "Militar_Geographische_Institut",
            "carthage", "Carthage",
            "ire65", "TM65",
            "GGRS87", "Greek_Geodetic_Reference_System_1987");

    private final String name;
    private final String proj4;
    private final Map<String, String> parameters = new HashMap<>();

    private EpsgDefinition(String name, String proj4) {
        this.name = name.replace('"', '\'');
        this.proj4 = proj4;
        for (String word : proj4.split(" +", -1)) {
            String[] keyAndValue = word.substring(1).split("=", 2);
            parameters.put(keyAndValue[0], keyAndValue[keyAndValue.length - 1]);
        }
        if (get("proj", "").equals("utm")) {
            parameters.put("lon_0", Integer.toString(6 * Integer.parseInt(get("zone", "")) - 183));
            parameters.put("k", "0.9996");
            parameters.put("x_0", "500000");
            parameters.put("y_0", parameters.containsKey("south") ? "10000000" : "0");
        }
    }

    /** In the list, a line {@code # name} comes before each {@code <code> parameters <>}. */
    static Optional<String> of(int code) {
        String tag = "<" + code + ">";
        try (BufferedReader list = new BufferedReader(
                new InputStreamReader(Objects.requireNonNull(EpsgDefinition.class.getResourceAsStream(LIST)), UTF_8))) {
            String comment = "#";
            for (String line = list.readLine(); line != null; line = list.readLine()) {
                if (line.startsWith(tag)) {
                    String proj4 =
                            line.substring(tag.length()).replace("<>", "").strip();
                    return Optional.of(new EpsgDefinition(comment.substring(1).strip(), proj4).text(code));
                }
                comment = line.startsWith("#") ? line : comment;
            }
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String text(int code) {
        String authority = ",AUTHORITY[\"EPSG\",\"" + code + "\"]]";
        boolean unusual = parameters.containsKey("pm") || parameters.containsKey("axis");
        String extension = ",EXTENSION[\"PROJ4\",\"" + proj4 + "\"]";
        if (get("proj", "").equals("longlat")) {
            return openGeographic(name) + (unusual ? extension : "") + authority;
        }
        Optional<String> projection = unusual ? Optional.empty() : projection();
        return "PROJCS[\"" + name + "\"," + openGeographic(name.split(" / ", 2)[0]) + "],"
                + projection.orElse("PROJECTION[\"custom_proj4\"]") + ",UNIT[\"" + unitName() + "\","
                + plain(metresPerUnit()) + "]" + (projection.isEmpty() ? extension : "") + authority;
    }

    private String openGeographic(String title) {
        String shift = parameters.containsKey("towgs84") ? ",TOWGS84[" + get("towgs84", "") + "]" : "";
        return "GEOGCS[\"" + title + "\",DATUM[\"" + DATUMS.getOrDefault(get("datum", ""), title) + "\"," + spheroid()
                + shift + "],PRIMEM[\"Greenwich\",0],UNIT[\"degree\",0.0174532925199433]";
    }

    private String spheroid() {
        Ellipsoid ellipsoid;
        if (parameters.containsKey("a")) {
            ellipsoid = new Ellipsoid("", number("a"), number("b"), 0, "unnamed");
        } else if (parameters.containsKey("ellps")) {
            ellipsoid = new Registry().getEllipsoid(get("ellps", ""));
        } else {
            ellipsoid = new Registry().getDatum(get("datum", "WGS84")).getEllipsoid();
        }
        double a = ellipsoid.getA();
        double b = ellipsoid.getB();
        return "SPHEROID[\"" + ellipsoid.getName() + "\"," + plain(a) + "," + plain(a == b ? 0 : a / (a - b)) + "]";
    }

    private Optional<String> projection() {
        List<String> scaled = List.of("lat_0:latitude_of_origin", "lon_0:central_meridian", "k:scale_factor");
        List<String> centred = List.of("lat_0:latitude_of_center", "lon_0:longitude_of_center");
        List<String> parallels = List.of("lat_1:standard_parallel_1", "lat_2:standard_parallel_2");
        return switch (get("proj", "")) {
            case "utm", "tmerc" -> method("Transverse_Mercator", scaled, List.of());
            case "sterea" -> method("Oblique_Stereographic", scaled, List.of());
            case "laea" -> method("Lambert_Azimuthal_Equal_Area", centred, List.of());
            case "aea" -> method("Albers_Conic_Equal_Area", centred, parallels);
            case "lcc" ->
                parameters.containsKey("lat_2")
                        ? method("Lambert_Conformal_Conic_2SP", scaled.subList(0, 2), parallels)
                        : method("Lambert_Conformal_Conic_1SP", scaled, List.of());
            default -> Optional.empty();
        };
    }

    /** Each parameter is given as its PROJ.4 key, a colon and its name in well-known text. */
    private Optional<String> method(String title, List<String> origin, List<String> parallels) {
        StringBuilder text = new StringBuilder("PROJECTION[\"" + title + "\"]");
        for (List<String> group : List.of(origin, parallels)) {
            for (String pair : group) {
                String[] names = pair.split(":", 2);
                String value = names[0].equals("k") ? get("k", get("k_0", "1")) : get(names[0], "0");
                text.append(parameter(names[1], value));
            }
        }
        // PROJ.4 gives these in metres, whatever the unit.
        text.append(parameter("false_easting", plain(number("x_0") / metresPerUnit())));
        text.append(parameter("false_northing", plain(number("y_0") / metresPerUnit())));
        return Optional.of(text.toString());
    }

    private static String parameter(String title, String value) {
        return ",PARAMETER[\"" + title + "\"," + value + "]";
    }

    private String unitName() {
        return switch (get("units", "")) {
            case "m" -> "metre";
            case "ft" -> "foot";
            case "us-ft" -> "US survey foot";
            default -> "unknown";
        };
    }

    private double metresPerUnit() {
        return switch (get("units", "")) {
            case "ft" -> 0.3048;
            case "us-ft" -> 1200.0 / 3937;
            case "link" -> 0.201168;
            default -> Double.parseDouble(get("to_meter", "1"));
        };
    }

    private String get(String key, String otherwise) {
        return parameters.getOrDefault(key, otherwise);
    }

    private double number(String key) {
        return Double.parseDouble(get(key, "0"));
    }

    /** To 12 digits, which drops the noise of a division. */
    private static String plain(double value) {
        return Rounded.toDigits(value, 12).toPlainString();
    }
}
