package org.flagstar.gis.internal.job.coordinates;

import java.util.List;
import java.util.function.Consumer;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.locationtech.jts.geom.Point;

/**
 * Finds longitude and latitude that a job would take for lengths, as their file states no system or a wrong one.
 *
 * @param reference the layer that sets the working system
 * @param crs the working system
 * @param isStated whether the user has stated that system
 */
public record UndeclaredDegrees(Layer reference, Crs crs, boolean isStated) {
    /**
     * Checks the reference layer.
     *
     * @param others the job's other layers that are in the working system. They add to the evidence for or against.
     */
    public void check(List<Layer> others, Consumer<Note> notes) {
        if (crs.isGeographic() || isMeantAsPlanar()) {
            return;
        }
        DegreeLikeness own = DegreeLikeness.of(reference);
        if (!own.isInRange()) {
            return;
        }
        DegreeLikeness all = others.stream()
                .map(DegreeLikeness::of)
                .filter(other -> !other.isFarFromOrigin())
                .reduce(own, DegreeLikeness::with);
        if (all.isLikely()) {
            notes.accept((crs.isPlanar()
                            ? Doubt.DEGREES_AS_PLANAR.note(
                                    "seems to have longitude and latitude{}, but states no coordinate system, and as plain numbers they give wrong distances; state its system",
                                    RowPoints.likeTheRest(reference))
                            : Doubt.DEGREES_AS_PLANAR.note(
                                    "seems to have longitude and latitude{}, but is said to be in {}, and saying so converts nothing; state the system that it has",
                                    RowPoints.likeTheRest(reference),
                                    crs))
                    .at(RowPoints.startOf(reference)));
        } else if (crs.isPlanar() && own.isPossible() && reference.crs().isEmpty() && isOfPoints()) {
            notes.accept(NoteCode.NO_CRS
                    .note(
                            "states no coordinate system, and is taken as planar; if it has longitude and latitude, state EPSG:4326")
                    .at(reference.source()));
        }
    }

    private boolean isOfPoints() {
        return reference.features().get(0).geometry().orElse(null) instanceof Point;
    }

    /** GDAL calls the system of a file that has none "Undefined", which is no statement that it is planar. */
    private boolean isMeantAsPlanar() {
        return crs.isPlanar()
                && (isStated
                        || reference
                                .crs()
                                .filter(own -> !own.name().startsWith("Undefined"))
                                .isPresent());
    }

    /** Checks a layer that states no system, for degrees beside a reference layer that is on a map grid. */
    public void checkBeside(Layer layer, Consumer<Note> notes) throws InputException {
        if (crs.isGeographic()
                || layer.crs().isPresent()
                || !DegreeLikeness.of(layer).isPossible()
                || !DegreeLikeness.of(reference).isFarFromOrigin()) {
            return;
        }
        String cause = "seems to have longitude and latitude, but {} is {}; ";
        if (!crs.isPlanar()) {
            throw new InputException(
                    layer.source(),
                    NoteCode.CRS_MISMATCH.note(
                            cause + "name its columns lon and lat, or save it in that system",
                            reference.source(),
                            "in " + crs));
        }
        Note note = Doubt.DEGREES_AS_PLANAR
                .note(cause + "save both in one system, and state it", reference.source(), "planar")
                .at(layer.source());
        notes.accept(isStated ? note.accepted() : note);
    }
}
