package org.flagstar.gis.internal.distance;

import java.util.function.Consumer;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.CrsDefinition;
import org.flagstar.gis.internal.crs.Ellipsoid;
import org.flagstar.gis.internal.projection.Graticule;
import org.flagstar.gis.internal.text.Rounded;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.model.PlaneDistance;
import org.flagstar.placement.internal.model.StraightDistance;

/**
 * Chooses the distance that a layer's coordinate system calls for. Degrees and Web Mercator are measured on the ground.
 * Another projected system is measured in its own plane, unless its scale error in the layer is too large.
 */
public final class Distances {
    /** A layer that is wider than this is on no national grid, and its map may well be far from true. */
    private static final double MAX_UNCHECKED_METRES = 3e6;

    private Distances() {}

    /** The distance for the layer that holds the region or the demand, which must state its system. */
    public static StraightDistance of(Layer layer, Consumer<Note> notes) {
        Crs crs = layer.crs().orElseThrow();
        CrsDefinition system = crs.definition();
        return switch (system.kind()) {
            case PLANAR -> PlaneDistance.INSTANCE;
            case GEOGRAPHIC -> new GroundDistance(Graticule.DEGREES, system.ellipsoid());
            case WEB_MERCATOR -> new GroundDistance(Graticule.WEB_MERCATOR, Ellipsoid.WGS84);
            case OTHER_ANGLES -> new UnprojectedDistance(system);
            case PROJECTED -> ofProjected(layer, crs, system, note -> notes.accept(note.at(layer.source())));
        };
    }

    private static StraightDistance ofProjected(Layer layer, Crs crs, CrsDefinition system, Consumer<Note> notes) {
        system.unknownMethod().ifPresent(method -> {
            String wording = "has the projection {}, whose scale cannot be checked here, so distances are those on its"
                    + " map; if that is a map of the world, save the file in longitude and latitude";
            boolean isHuge = ScaleError.boundsOf(layer).maxExtent() * system.metresPerUnit() > MAX_UNCHECKED_METRES;
            notes.accept(isHuge ? Doubt.DISTORTION.note(wording, method) : NoteCode.DISTORTION.note(wording, method));
        });
        double error = system.isGeoreferenced() ? new ScaleError(system).in(layer) : 0;
        if (Double.isNaN(error)) {
            notes.accept(Doubt.DISTORTION.note(
                    "reaches off the Earth in {}, so distances can only be those on its map; check its coordinate"
                            + " system, or save it in longitude and latitude",
                    crs));
        }
        if (!(error > ScaleError.TOLERATED)) {
            return PlaneDistance.INSTANCE;
        }
        notes.accept(NoteCode.DISTORTION.note(
                "the scale of {} errs by up to {}% here, so distances are measured on the ground and not on that map",
                crs, Rounded.toDigits(100 * error, 3).toPlainString()));
        return new UnprojectedDistance(system);
    }
}
