package org.flagstar.gis.internal.crs;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.flagstar.gis.internal.crs.Definition.Kind;
import org.flagstar.gis.internal.crs.method.ProjParameters;
import org.flagstar.placement.NoteCode;

/** Finds the definition of an EPSG code, and the code of a definition. */
public final class Epsg {
    static final int WEB_MERCATOR = 3857;

    private static final Map<Integer, Definition> KNOWN = new ConcurrentHashMap<>();

    private Epsg() {}

    /** Throws RefusalException if the code is unknown. */
    public static Definition definition(int code) {
        return find(code)
                .orElseThrow(() ->
                        NoteCode.UNUSABLE_CRS.refusal("EPSG:{} is not a coordinate system that is known here", code));
    }

    /** Heights are dropped on reading, so a system that has them gives its horizontal part. */
    static Optional<Definition> find(int code) {
        // The commonest spare loading the tables.
        if (code == CrsText.WGS84_CODE || code == 4979) {
            return Optional.of(Definition.geographic(CrsText.WGS84_CODE, "WGS 84", Datum.WGS84, 1));
        }
        if (code == WEB_MERCATOR || code == 3785 || code == 900913 || code == 102100 || code == 102113) {
            ProjParameters sphere = ProjParameters.parse("proj=merc R=6378137");
            return Optional.of(new Definition(
                    Kind.WEB_MERCATOR, WEB_MERCATOR, "WGS 84 / Pseudo-Mercator", Datum.WGS84, 1, sphere));
        }
        if (KNOWN.containsKey(code)) {
            return Optional.of(KNOWN.get(code));
        }
        Optional<Definition> found = EpsgTable.SYSTEMS
                .row(code)
                .flatMap(row -> row.size() == 2
                        ? find(Integer.parseInt(row.get(1)))
                        : datum(Integer.parseInt(row.get(2))).map(datum -> systemOf(row, datum)));
        found.ifPresent(definition -> KNOWN.put(code, definition));
        return found;
    }

    /** The code of a system that is the same, or 0. The name only chooses among several such. */
    static int codeOf(Definition definition) {
        Datum datum = definition.datum();
        if (datum.code() == Datum.WGS84.code() && definition.kind() == Kind.GEOGRAPHIC) {
            return CrsText.WGS84_CODE;
        }
        List<List<String>> same = EpsgTable.SYSTEMS.rowsWith("\t" + datum.code() + "\t").stream()
                .filter(row -> row.get(4).equals("proj=longlat") == definition.isAngular())
                .filter(row -> definition.isSameAs(systemOf(row, datum)))
                .toList();
        String name = WktNode.key(definition.name());
        return Stream.concat(
                        same.stream()
                                .filter(row ->
                                        name.equals(WktNode.key(row.get(1))) || name.equals(WktNode.key(row.get(5)))),
                        same.stream())
                .mapToInt(row -> Integer.parseInt(row.get(0)))
                .findFirst()
                .orElse(0);
    }

    static Optional<Datum> datum(int code) {
        return code == Datum.WGS84.code()
                ? Optional.of(Datum.WGS84)
                : EpsgTable.DATUMS.row(code).map(Epsg::datumOf);
    }

    /** Those that go by a name, or whose longitude and latitude do. */
    static List<Datum> datumsNamed(String name) {
        String key = Datum.keyOf(name);
        if (key.equals("wgs1984") || key.equals("wgs84")) {
            return List.of(Datum.WGS84);
        }
        return EpsgTable.DATUMS.rowsWith(" " + key + " ").stream()
                .filter(row -> row.get(7).contains(" " + key + " "))
                .sorted(Comparator.comparing(row -> !Datum.keyOf(row.get(1)).equals(key)))
                .map(Epsg::datumOf)
                .toList();
    }

    private static Definition systemOf(List<String> row, Datum datum) {
        int code = Integer.parseInt(row.get(0));
        double unit = Double.parseDouble(row.get(3));
        return row.get(4).equals("proj=longlat")
                ? Definition.geographic(code, row.get(1), datum, unit)
                : new Definition(Kind.PROJECTED, code, row.get(1), datum, unit, ProjParameters.parse(row.get(4)));
    }

    private static Datum datumOf(List<String> row) {
        double inverse = Double.parseDouble(row.get(4));
        return new Datum(
                Integer.parseInt(row.get(0)),
                row.get(1),
                new Ellipsoid(Double.parseDouble(row.get(3)), inverse == 0 ? 0 : 1 / inverse),
                Double.parseDouble(row.get(6)),
                row.get(8).isEmpty()
                        ? List.of()
                        : Arrays.stream(row.get(8).split(";", -1))
                                .map(DatumShift::parse)
                                .toList());
    }
}
