package org.flagstar.app.report;

import org.flagstar.drawing.Picture;
import org.flagstar.drawing.PlacementMap;
import org.flagstar.gis.internal.demand.DensityShapes;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.ResultLayout;
import org.flagstar.gis.internal.result.Runs;
import org.flagstar.gis.internal.travel.Routing;
import org.flagstar.placement.internal.PointList;
import org.flagstar.placement.internal.density.WeightGrid;
import org.locationtech.jts.geom.Coordinate;

/** Hands a result to the drawing. */
public final class ResultPicture {
    private ResultPicture() {}

    /** The map or, for a range, the curve. */
    public static Picture of(Runs runs, Presentation presentation) {
        return runs.isRange() ? RangeReport.curve(runs, presentation.title()) : of(runs.first());
    }

    static Picture withoutCaption(Result result, Presentation presentation) {
        return of(result);
    }

    public static Picture of(Result result) {
        ResultLayout plane = new ResultLayout(result);
        Coordinate worst = plane.worstSpot();
        Coordinate nearest = plane.nearestToWorstSpot();
        // A way that leaves a map of the world at one side and comes back at the other gets no line.
        boolean isTorn = worst.distance(nearest) > 2 * result.score().maxDistance();
        PlacementMap map = PlacementMap.of(plane.points())
                .withOutside(plane.outside())
                .withFixed(plane.fixed())
                .withRegions(plane.regions())
                .withDemand(plane.demand(), plane.weights())
                .withWorstSpot(worst, isTorn ? worst : nearest)
                .withScore(result.score());
        map = plane.shapes().isPresent() ? shaded(map, plane.shapes().get()) : map;
        Routing routing = result.setting().routing();
        if (!routing.isStraight()) {
            map = map.withDestinations(plane.destinations())
                    .withCredit(routing.travel().credit().orElse(""));
            boolean isMapUnit =
                    result.setting().isOnGround() && result.setting().measuredUnit() == 1;
            map = isMapUnit
                    ? map
                    : map.withScoreUnit(
                            result.setting().measuredUnit() == 1
                                    ? "m"
                                    : result.setting().unitSymbol().orElse(""));
        } else if (result.score().count() <= PlacementMap.MAX_CELLS) {
            map = map.withCells(plane.cells(), plane.maxDistances());
        }
        map = result.setting().isOnGround() ? map.inMetres() : map;
        return (plane.hasEvenScale() ? map : map.withoutScaleBar()).picture();
    }

    private static PlacementMap shaded(PlacementMap map, DensityShapes spread) {
        if (spread instanceof DensityShapes.Areas areas) {
            return map.withDensity(areas.onMap(), areas.weights());
        }
        DensityShapes.Cells cells = (DensityShapes.Cells) spread;
        WeightGrid grid = cells.grid();
        return map.withDensity(
                grid.width(),
                grid.values(),
                grid.isPerArea() ? cells.areaUnit() : 0,
                corner -> new PointList(grid.corners().apply(new double[] {corner.x, corner.y})).get(0));
    }
}
