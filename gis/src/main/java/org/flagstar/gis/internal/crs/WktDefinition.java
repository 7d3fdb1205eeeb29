package org.flagstar.gis.internal.crs;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.gis.internal.crs.Definition.Kind;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;

/**
 * Reads a coordinate system's well-known text, in ESRI's dialect or in either of OGC's. The parameters and the unit say
 * what it is. A code counts only if they agree with it, and the system's name never does.
 */
public final class WktDefinition {
    /** In metres: editions of the EPSG Dataset differ by less than this in what a code means. */
    private static final double SAME_CODE = 1;

    /** The meridian of Paris in grads, as some programs give it where others give degrees. */
    private static final double PARIS_IN_GRADS = 2.5969213;

    /** Finding a code takes milliseconds. An entry lasts as long as the system that holds its text. */
    private static final Map<String, Definition> READ = Collections.synchronizedMap(new WeakHashMap<>());

    private WktDefinition() {}

    /**
     * Throws RefusalException if the text is malformed or defines no horizontal system.
     *
     * @param code an EPSG code that is stated beside the text, or 0
     */
    public static Definition read(String text, int code) {
        Definition known = READ.get(text);
        if (known != null && known.code() == code) {
            return known;
        }
        WktNode whole = WktNode.parse(text);
        WktNode root = horizontal(whole);
        Definition read = root.is("LOCAL_CS", "ENGCRS", "ENGINEERINGCRS")
                ? Definition.planar(root.name()).withCode(code)
                : identified(asWritten(root, whole), code > 0 ? code : codeIn(root), root);
        READ.put(text, read);
        return read;
    }

    private static Definition identified(Definition written, int stated, WktNode root) {
        Optional<Definition> listed = stated > 0 ? Epsg.find(stated) : Optional.empty();
        if (listed.isPresent() && !contradicts(written, listed.get(), root)) {
            Definition meant = listed.get().withName(written.name());
            // The text's own digits are kept where they suffice.
            return written.kind() == meant.kind()
                            && written.datum().isSameAs(meant.datum())
                            && written.hasGridOf(meant, SAME_CODE)
                    ? written.withCode(meant.code())
                    : meant;
        }
        Definition web = Epsg.definition(Epsg.WEB_MERCATOR);
        boolean isOnWgs84 = written.datum().code() == Datum.WGS84.code()
                || written.ellipsoid().flattening() == 0;
        if (isOnWgs84 && written.datum().meridian() == 0 && written.hasGridOf(web, SAME_CODE)) {
            return web.withName(written.name());
        }
        if (stated > 0 && listed.isEmpty()) {
            return written.withCode(stated);
        }
        return written.datum().code() > 0 && written.isLocated() ? written.withCode(Epsg.codeOf(written)) : written;
    }

    /** As when someone has edited a definition, and left its code. */
    private static boolean contradicts(Definition written, Definition listed, WktNode root) {
        if (written.isAngular() != listed.isAngular()) {
            return true;
        }
        // Beside GDAL's extension, the rest of the text is only a stand-in.
        if (root.child("EXTENSION").isPresent()
                || !written.isLocated()
                || root.find("SPHEROID", "ELLIPSOID").isEmpty()) {
            return false;
        }
        boolean isWeb = listed.kind() == Kind.WEB_MERCATOR;
        if (isWeb && written.hasGridOf(Epsg.definition(3395), SAME_CODE)) {
            return false;
        }
        return (!isWeb && !written.datum().hasFigureOf(listed.datum()))
                || (listed.isLocated() && !written.withDatum(listed.datum()).hasGridOf(listed, SAME_CODE));
    }

    private static Definition asWritten(WktNode root, WktNode whole) {
        if (root.is("PROJCS", "PROJCRS", "PROJECTEDCRS")) {
            WktNode base = root.child("GEOGCS", "BASEGEOGCRS", "BASEGEODCRS").orElse(root);
            double degrees = root.child("GEOGCS")
                    .flatMap(node -> node.child("UNIT"))
                    .map(WktDefinition::degreesIn)
                    .orElse(1.0);
            Datum datum = datumOf(base, whole);
            double metres = metresPerUnit(root);
            return new Definition(
                    Kind.PROJECTED,
                    0,
                    root.name(),
                    datum,
                    metres,
                    WktProjection.read(root, metres, degrees, datum.ellipsoid()).orElse(null));
        }
        Optional<WktNode> axes = root.child("CS");
        if (root.is("GEOGCS", "GEOGCRS", "GEOGRAPHICCRS", "GEODCRS", "GEODETICCRS")
                && (axes.isEmpty() || axes.get().name().equalsIgnoreCase("ellipsoidal"))) {
            if (root.child("DERIVINGCONVERSION").isPresent()) {
                throw NoteCode.UNUSABLE_CRS.refusal(
                        "{} has a rotated pole; save the file in another system", root.name());
            }
            return Definition.geographic(
                    0,
                    root.name(),
                    datumOf(root, whole),
                    unitOf(root, "ANGLEUNIT").map(WktDefinition::degreesIn).orElse(1.0));
        }
        throw NoteCode.UNUSABLE_CRS.refusal("a {} is not a coordinate system for a map", root.keyword());
    }

    /** Files give the radians in a degree or a grad with as few as eight digits. */
    static double degreesIn(WktNode unit) {
        double degrees = Math.toDegrees(unit.number(1));
        if (!(degrees > 0 && Double.isFinite(degrees))) {
            throw NoteCode.UNUSABLE_CRS.refusal("the coordinate system's unit of angle is impossible");
        }
        return Math.abs(degrees - 1) < 1e-4 ? 1 : Math.abs(degrees - 0.9) < 1e-4 ? 0.9 : degrees;
    }

    /** A region can be solved in its own plane without it, so one that cannot be read is just unknown. */
    private static double metresPerUnit(WktNode root) {
        try {
            return unitOf(root, "LENGTHUNIT")
                    .map(unit -> unit.number(1))
                    .filter(size -> size > 0 && Double.isFinite(size))
                    .orElse(0.0);
        } catch (RefusalException noNumber) {
            return 0;
        }
    }

    /** Version 2 may give the unit with each axis. */
    private static Optional<WktNode> unitOf(WktNode root, String keyword) {
        return root.child("AXIS").orElse(root).child("UNIT", keyword).or(() -> root.child("UNIT", keyword));
    }

    /** Passes over a height system or a datum shift that is wrapped around the definition. */
    private static WktNode horizontal(WktNode node) {
        return node.is("COMPD_CS", "COMPOUNDCRS", "BOUNDCRS", "SOURCECRS")
                        && !node.children().isEmpty()
                ? horizontal(node.children().get(0))
                : node;
    }

    /** A datum has no parameters but its ellipsoid and meridian, so it goes by its code or its name, if those agree. */
    private static Datum datumOf(WktNode base, WktNode whole) {
        WktNode node = base.child("DATUM", "GEODETICDATUM", "TRF", "ENSEMBLE").orElse(base);
        Optional<Ellipsoid> figure = node.find("SPHEROID", "ELLIPSOID").map(WktDefinition::ellipsoidOf);
        Datum written =
                new Datum(0, node.name(), figure.orElse(Ellipsoid.WGS84), meridianOf(base), shiftsIn(node, whole));
        // A datum that says how to shift it is not taken for the one that its system is named after.
        Stream<String> names =
                written.shifts().isEmpty() ? Stream.of(node.name(), base.name()) : Stream.of(node.name());
        return Stream.concat(
                        Stream.of(codeIn(node)).filter(code -> code > 0).flatMap(code -> Epsg.datum(code).stream()),
                        names.flatMap(name -> Epsg.datumsNamed(name).stream()))
                .filter(listed -> figure.isEmpty() || listed.hasFigureOf(written))
                .findFirst()
                .map(listed -> new Datum(
                        listed.code(),
                        listed.name(),
                        figure.orElse(listed.ellipsoid()),
                        listed.meridian(),
                        listed.shifts().isEmpty() ? written.shifts() : listed.shifts()))
                .orElse(written);
    }

    private static List<DatumShift> shiftsIn(WktNode datum, WktNode whole) {
        Optional<WktNode> terms = datum.child("TOWGS84");
        if (terms.isPresent()) {
            return List.of(
                    DatumShift.stated(IntStream.range(0, terms.get().values().size())
                            .mapToObj(terms.get()::number)
                            .toList()));
        }
        // Version 2 gives the same terms in the same units, but the scale as a factor.
        return whole
                .child("ABRIDGEDTRANSFORMATION")
                .filter(shift -> shift.child("METHOD")
                        .filter(method ->
                                WktNode.key(method.name()).matches("(positionvector|geocentrictranslations).*"))
                        .isPresent())
                .map(shift -> shift.children().stream()
                        .filter(child -> child.is("PARAMETER"))
                        .map(term -> WktNode.key(term.name()).startsWith("scale")
                                ? (term.number(1) - 1) * 1e6
                                : term.number(1))
                        .toList())
                .map(DatumShift::stated)
                .stream()
                .toList();
    }

    private static double meridianOf(WktNode base) {
        return base.child("PRIMEM", "PRIMEMERIDIAN")
                .map(meridian -> meridian.number(1)
                        * meridian.child("ANGLEUNIT", "UNIT")
                                .map(WktDefinition::degreesIn)
                                .orElse(Math.abs(meridian.number(1) - PARIS_IN_GRADS) < 1e-6 ? 0.9 : 1))
                .orElse(0.0);
    }

    private static Ellipsoid ellipsoidOf(WktNode figure) {
        double unit = figure.child("LENGTHUNIT", "UNIT")
                .map(length -> length.number(1))
                .orElse(1.0);
        double inverse = figure.number(2);
        return new Ellipsoid(figure.number(1) * unit, inverse == 0 ? 0 : 1 / inverse);
    }

    private static int codeIn(WktNode node) {
        return node.child("AUTHORITY", "ID")
                .filter(authority -> authority.name().equalsIgnoreCase("EPSG"))
                .map(authority -> (int) authority.number(1))
                .orElse(0);
    }
}
