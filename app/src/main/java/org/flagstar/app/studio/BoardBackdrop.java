package org.flagstar.app.studio;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.flagstar.gis.internal.job.sites.SiteList;
import org.flagstar.gis.internal.report.Json;
import org.flagstar.gis.internal.result.Basemap;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.gis.internal.result.ProblemMap;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.PointDemand;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import tools.jackson.core.JsonGenerator;

/**
 * What stays the same on the board while points move: the region, the demand, the candidates, the existing sites, the competitors, the excluded areas, the coasts and the roads. It is sent to the page once for each search.
 */
final class BoardBackdrop {
    /**
     * With more demand points than this, those in one cell of a grid are merged into one dot. More shows finer detail,
     * and is slower to send and to draw.
     */
    private static final int MAX_DOTS = 20_000;
    /** The side of such a cell in board units. A square board then has about {@link #MAX_DOTS} cells. */
    private static final int MERGE_CELL_SIZE = 7;

    /** A raster or weighted polygons are drawn as about this many dots. More looks smoother, and is slower to draw. */
    private static final int DENSITY_DOTS = 4000;

    /** How far outside the board a pin may lie and still be kept, as a fraction of the board's longer side. */
    private static final double PIN_MARGIN = 0.3;

    private record Dot(Coordinate position, double weight) {}

    private final BoardTransform transform;
    private final double area;
    private final String outline;
    private final Collection<Dot> dots;

    private final JobContext setting;
    private final boolean hasCoordinates;
    private final boolean hasRegion;
    private final List<Coordinate> candidates;
    private final List<Coordinate> fixed;
    private final String excluded;
    private final Surroundings surroundings;

    /** The coasts and the roads around the problem, as SVG path data. */
    private record Surroundings(boolean isOnEarth, String coasts, String roads) {}

    /**
     * Fits the board to the region, the demand and the candidates near them.
     *
     * @param hasCoordinates false if the sites or the demand are known only by their names in a table of costs
     */
    BoardBackdrop(ProblemMap map, JobContext setting, boolean hasCoordinates) {
        this.setting = setting;
        this.hasCoordinates = hasCoordinates;
        hasRegion = !map.regions().isEmpty() || setting.demand().shapes().isPresent();
        SiteList sites = setting.sites();
        candidates = sites.names().isEmpty()
                ? List.of()
                : new PointList(sites.candidates().xy());
        fixed = new PointList(setting.fixed().xy());
        List<Geometry> land = map.servedAreas();
        PointDemand served = map.demandAsPoints(DENSITY_DOTS);
        List<Coordinate> demand = served == null ? List.of() : new PointList(served.xy());
        Envelope frame = new Envelope();
        land.forEach(part -> frame.expandToInclude(part.getEnvelopeInternal()));
        demand.forEach(frame::expandToInclude);
        Envelope near = frame.copy();
        near.expandBy(frame.maxExtent());
        candidates.stream().map(map::toMap).filter(near::covers).forEach(frame::expandToInclude);
        transform = new BoardTransform(map, frame);
        surroundings = Basemap.of(map, setting.crs())
                .map(earth -> surroundingsOf(earth, near))
                .orElse(new Surroundings(false, "", ""));
        area = land.stream().mapToDouble(Geometry::getArea).sum() * transform.scale() * transform.scale();
        outline = transform.path(land);
        excluded = transform.path(map.excluded());
        dots = dotsOf(demand, served == null ? new double[0] : served.weights(), transform);
    }

    private Surroundings surroundingsOf(Basemap earth, Envelope box) {
        return new Surroundings(
                true,
                transform.lines(earth.within(box), true),
                transform.lines(earth.roadsOf(setting.travel()), false));
    }

    /** Whether a point, in the coordinates of the input, is on the board or within {@link #PIN_MARGIN} of it. */
    boolean shows(Coordinate point) {
        try {
            Envelope board = new Envelope(0, transform.width(), 0, transform.height());
            board.expandBy(PIN_MARGIN * board.maxExtent());
            return hasCoordinates && board.covers(transform.toBoard(point));
        } catch (RefusalException offTheMap) {
            return false;
        }
    }

    private static Collection<Dot> dotsOf(List<Coordinate> demand, double[] weights, BoardTransform transform) {
        Map<Coordinate, Dot> dots = new LinkedHashMap<>();
        for (int i = 0; i < weights.length; i++) {
            Coordinate position = transform.mapToBoard(demand.get(i));
            Coordinate square = weights.length > MAX_DOTS
                    ? new Coordinate(Math.rint(position.x / MERGE_CELL_SIZE), Math.rint(position.y / MERGE_CELL_SIZE))
                    : position;
            if (weights[i] > 0) {
                dots.merge(
                        square,
                        new Dot(position, weights[i]),
                        (first, next) -> new Dot(first.position(), first.weight() + next.weight()));
            }
        }
        return dots.values();
    }

    BoardTransform transform() {
        return transform;
    }

    void write(JsonGenerator json) {
        json.writeNumberProperty("width", transform.width());
        json.writeNumberProperty("height", transform.height());
        json.writeNumberProperty("area", area);
        json.writeStringProperty("outline", outline);
        json.writeBooleanProperty("hasPlaces", hasCoordinates);
        json.writeBooleanProperty("hasRegion", hasRegion);
        json.writeBooleanProperty("isOnEarth", surroundings.isOnEarth() && hasCoordinates);
        json.writeStringProperty("coasts", surroundings.coasts());
        json.writeStringProperty("roads", surroundings.roads());
        json.writeStringProperty(
                "credit",
                setting.travel().credit().orElse(surroundings.coasts().isEmpty() ? "" : "Coasts: Natural Earth"));
        transform.writePoints("candidates", candidates, json);
        transform.writePoints("fixed", fixed, json);
        transform.writePoints(
                "competitors",
                new PointList(setting.sites().locatedCompetitors().xy()),
                json);
        json.writeStringProperty("excluded", excluded);
        double heaviest = dots.stream().mapToDouble(Dot::weight).max().orElse(1);
        json.writeArrayPropertyStart("demand");
        dots.forEach(dot -> Json.writeNumbers(json, dot.position().x, dot.position().y, dot.weight() / heaviest));
        json.writeEndArray();
    }
}
