package org.flagstar.gis.internal.crs;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.flagstar.gis.internal.crs.Definition.Kind;
import org.flagstar.placement.NoteCode;
import org.locationtech.proj4j.CRSFactory;
import org.locationtech.proj4j.CoordinateReferenceSystem;
import org.locationtech.proj4j.Proj4jException;

/** Looks up EPSG codes. The commonest are known here, which spares loading the registry. */
public final class Epsg {
    static final int WEB_MERCATOR = 3857;

    private Epsg() {}

    /** Throws RefusalException if the code is unknown. */
    public static Definition definition(int code) {
        if (isWebMercator(code)) {
            return new Definition(Kind.WEB_MERCATOR, WEB_MERCATOR, "WGS 84 / Pseudo-Mercator", Ellipsoid.WGS84, 1);
        }
        if ((code / 100 == 326 || code / 100 == 327) && code % 100 >= 1 && code % 100 <= 60) {
            String zone = code % 100 + (code / 100 == 326 ? "N" : "S");
            return new Definition(Kind.PROJECTED, code, "WGS 84 / UTM zone " + zone, Ellipsoid.WGS84, 1);
        }
        return switch (code) {
            // 4979 adds a height, which is dropped on reading.
            case 4326, 4979 -> new Definition(Kind.GEOGRAPHIC, 4326, "WGS 84", Ellipsoid.WGS84, 0);
            case 4269 -> new Definition(Kind.GEOGRAPHIC, code, "NAD83", Ellipsoid.GRS80, 0);
            case 4258 -> new Definition(Kind.GEOGRAPHIC, code, "ETRS89", Ellipsoid.GRS80, 0);
            case 4267 -> new Definition(Kind.GEOGRAPHIC, code, "NAD27", Ellipsoid.CLARKE_1866, 0);
            default -> Registry.KNOWN.computeIfAbsent(code, Registry::definition);
        };
    }

    /** It has had several numbers, two of them ESRI's and one Google's. */
    static boolean isWebMercator(int code) {
        return code == WEB_MERCATOR || code == 3785 || code == 900913 || code == 102100 || code == 102113;
    }

    /** A class of its own, so that Proj4J is loaded only when it is asked. */
    private static final class Registry {
        /** Each look-up reads through the whole registry. */
        static final Map<Integer, Definition> KNOWN = new ConcurrentHashMap<>();

        static Definition definition(int code) {
            CoordinateReferenceSystem system;
            try {
                system = new CRSFactory().createFromName("EPSG:" + code);
            } catch (Proj4jException | IllegalStateException e) {
                throw NoteCode.UNUSABLE_CRS.refusal("EPSG:{} is not a coordinate system that is known here", code);
            }
            if (system.getParameterString().contains("+proj=geocent")) {
                throw NoteCode.UNUSABLE_CRS.refusal("EPSG:{} has three axes through the Earth's centre", code);
            }
            var figure = system.getProjection().getEllipsoid();
            Ellipsoid ellipsoid = new Ellipsoid(figure.getA(), 1 - Math.sqrt(1 - figure.getEccentricitySquared()));
            // The registry's parameters do not tell that these two, on the Paris meridian, count in grads.
            Kind angles = code == 4807 || code == 4810 ? Kind.OTHER_ANGLES : Kind.GEOGRAPHIC;
            return system.isGeographic()
                    ? new Definition(angles, code, "EPSG:" + code, ellipsoid, 0)
                    : new Definition(
                            Kind.PROJECTED,
                            code,
                            "EPSG:" + code,
                            ellipsoid,
                            1 / system.getProjection().getFromMetres());
        }
    }
}
