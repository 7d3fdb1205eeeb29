package org.flagstar.app.studio;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.flagstar.app.report.Json;
import org.flagstar.gis.internal.result.ProblemMap;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import tools.jackson.core.JsonGenerator;

/** What stays the same on the board while points move: the region and the demand. */
final class MapLayers {
    /** Beyond this many demand points, those in one square of a grid share a dot. */
    private static final int MOST_DOTS = 20_000;
    /** In the board's units, so that there are about as many squares. */
    private static final int GRID = 7;

    private record Dot(Coordinate spot, double weight) {}

    private final ScreenTransform transform;
    private final double area;
    private final String outline;
    private final Collection<Dot> dots;

    MapLayers(ProblemMap map) {
        List<Geometry> land = map.land();
        List<Coordinate> demand = map.demand();
        Envelope frame = new Envelope();
        land.forEach(part -> frame.expandToInclude(part.getEnvelopeInternal()));
        demand.forEach(frame::expandToInclude);
        transform = new ScreenTransform(map, frame);
        area = land.stream().mapToDouble(Geometry::getArea).sum() * transform.scale() * transform.scale();
        outline = transform.path(land);
        dots = dotsOf(demand, map.weights(), transform);
    }

    private static Collection<Dot> dotsOf(List<Coordinate> demand, double[] weights, ScreenTransform transform) {
        Map<Coordinate, Dot> dots = new LinkedHashMap<>();
        for (int i = 0; i < weights.length; i++) {
            Coordinate spot = transform.fitted(demand.get(i));
            Coordinate square = weights.length > MOST_DOTS
                    ? new Coordinate(Math.rint(spot.x / GRID), Math.rint(spot.y / GRID))
                    : spot;
            if (weights[i] > 0) {
                dots.merge(
                        square,
                        new Dot(spot, weights[i]),
                        (first, next) -> new Dot(first.spot(), first.weight() + next.weight()));
            }
        }
        return dots.values();
    }

    ScreenTransform transform() {
        return transform;
    }

    void write(JsonGenerator json) {
        json.writeNumberProperty("width", transform.width());
        json.writeNumberProperty("height", transform.height());
        json.writeNumberProperty("area", area);
        json.writeStringProperty("outline", outline);
        double heaviest = dots.stream().mapToDouble(Dot::weight).max().orElse(1);
        json.writeArrayPropertyStart("demand");
        dots.forEach(dot -> Json.writeNumbers(json, dot.spot().x, dot.spot().y, dot.weight() / heaviest));
        json.writeEndArray();
    }
}
