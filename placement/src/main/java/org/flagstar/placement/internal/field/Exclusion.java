package org.flagstar.placement.internal.field;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.ExcludedAreas;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.DemandModel;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.model.PointDemand;
import org.flagstar.placement.internal.model.StraightDistance;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** Takes {@link ExcludedAreas} out of where free sites may go. */
public final class Exclusion {
    /** A box that has no room outside the excluded areas is tripled up to so many times. */
    private static final int MAX_GROWTHS = 30;

    private Exclusion() {}

    /** Refuses a region of which nothing is left. */
    public static AllowedSites from(
            AllowedSites allowed, ExcludedAreas excluded, DemandModel demand, StraightDistance distance) {
        if (excluded.isEmpty()) {
            return allowed;
        }
        Optional<Geometry> rest = allowed.region()
                .map(MappedRegion::outline)
                .or(() -> surroundings(demand, excluded, distance))
                .flatMap(excluded::takenFrom);
        if (rest.isPresent() && !(rest.get().getArea() > 0)) {
            throw NoteCode.NOT_ALLOWED.refusal("lies wholly in the excluded areas, so a site has nowhere to go");
        }
        // Where no excluded area is near, the search is the same as without any.
        if (rest.isEmpty()) {
            return allowed instanceof AllowedSites.Anywhere ? new AllowedSites.Anywhere(excluded) : allowed;
        }
        return new AllowedSites.Inset(distance.layOut(rest.get()), allowed.region(), excluded);
    }

    /**
     * Stands in for the region where sites may go anywhere; empty if no excluded area is near the demand. It holds the
     * demand, and the ways out of the areas that are near it. A site that is farther from the demand's box than that
     * box's size is worse for all the demand than an allowed site in the box, so areas need not be followed farther
     * than that.
     */
    private static Optional<Geometry> surroundings(
            DemandModel demand, ExcludedAreas excluded, StraightDistance distance) {
        double[] xy = demand instanceof PointDemand points
                ? points.xy()
                : verticesOf(DensityDemand.extentOf(demand).outline());
        Geometry box = distance.boxAround(xy);
        for (int growth = 0; growth < MAX_GROWTHS; growth++) {
            double size = Arrays.stream(boundsOfParts(box))
                    .mapToDouble(Envelope::maxExtent)
                    .sum();
            Geometry inner = box;
            double[] corners = Arrays.stream(boundsOfParts(box))
                    .flatMap(bounds -> {
                        bounds.expandBy(size);
                        return excluded.within(bounds).stream();
                    })
                    .flatMapToDouble(area -> Arrays.stream(verticesOf(area.getEnvelope())))
                    .toArray();
            if (corners.length == 0) {
                return Optional.empty();
            }
            box = distance.boxAround(PointList.joined(xy, corners));
            // Areas that add up to far less than the box cannot fill it, which saves overlaying them.
            if (excluded.within(inner.getEnvelopeInternal()).stream()
                                    .mapToDouble(Geometry::getArea)
                                    .sum()
                            < inner.getArea() / 2
                    || excluded.takenFrom(inner).map(rest -> rest.getArea() > 0).orElse(true)) {
                break;
            }
        }
        return Optional.of(box);
    }

    /** A box that spans the antimeridian has two parts. */
    private static Envelope[] boundsOfParts(Geometry box) {
        return IntStream.range(0, box.getNumGeometries())
                .mapToObj(part -> box.getGeometryN(part).getEnvelopeInternal().copy())
                .toArray(Envelope[]::new);
    }

    private static double[] verticesOf(Geometry area) {
        return PointList.interleaved(List.of(area.getCoordinates()));
    }
}
