package org.flagstar.gis.internal.result;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.flagstar.gis.Field;
import org.flagstar.gis.internal.service.ServiceAreas;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Solution;
import org.flagstar.placement.internal.solve.assignment.PointAssignment;
import org.locationtech.jts.geom.Geometry;

/** Lists the rows of a table of cells. A site has one or, along roads and with a reach, one for each of its two parts. */
final class CellRows {
    static final Field IN_REACH = new Field("in_reach", Field.Type.BOOLEAN);

    private CellRows() {}

    /**
     * A site, or a part of its cell.
     *
     * @param load the demand of that part
     * @param usedCapacity what that demand takes of the site's capacity
     * @param isFirst whether it is the site's first row, which alone has its other figures, so that they add up
     * @param area in the working coordinate system
     */
    record Row(int site, boolean isInReach, Load load, double usedCapacity, boolean isFirst, Supplier<Geometry> area) {}

    static boolean areSplit(JobContext context) {
        return context.isAlongRoads() && context.reach().isPresent();
    }

    /** A row for every site, whatever its cell. */
    static List<Row> ofSites(JobContext context, Solution solution) {
        Assignment assignment = solution.assignment();
        List<Load> loads = assignment.loads();
        double[] used = context.demand().hasLoads() ? assignment.usedCapacities() : new double[0];
        return new LazyList<>(
                loads.size(),
                site -> new Row(
                        site,
                        true,
                        loads.get(site),
                        used.length > 0 ? used[site] : 0,
                        true,
                        () -> assignment.map().fromMap(assignment.cell(site))));
    }

    /** A row for every cell or part that has an area or serves some demand. */
    static List<Row> ofCells(JobContext context, Solution solution) {
        if (context.isAlongRoads()) {
            return alongRoads(context.serviceAreas(solution), (PointAssignment) solution.assignment(), context);
        }
        List<Row> all = ofSites(context, solution);
        int[] listed = IntStream.range(0, all.size())
                .filter(site -> all.get(site).load.weight() > 0
                        || !solution.assignment().cell(site).isEmpty())
                .toArray();
        return new LazyList<>(listed.length, row -> all.get(listed[row]));
    }

    private static List<Row> alongRoads(ServiceAreas areas, PointAssignment served, JobContext context) {
        double reach = context.reach().orElse(Double.POSITIVE_INFINITY);
        List<PointAssignment> parts =
                List.of(served.where(distance -> distance <= reach), served.where(distance -> distance > reach));
        List<List<Load>> loads = parts.stream().map(PointAssignment::loads).toList();
        List<double[]> used =
                parts.stream().map(PointAssignment::usedCapacities).toList();
        List<Geometry> shapes;
        try (Workers workers = new Workers(context.threads())) {
            shapes = workers.map(2 * used.get(0).length, zone -> areas.part(zone / 2, zone % 2 == 0));
        }

        List<Row> rows = new ArrayList<>();
        for (int zone = 0; zone < shapes.size(); zone++) {
            int site = zone / 2;
            Load load = loads.get(zone % 2).get(site);
            Geometry shape = shapes.get(zone);
            if (load.weight() > 0 || !shape.isEmpty()) {
                boolean isFirst = rows.isEmpty() || rows.get(rows.size() - 1).site != site;
                rows.add(new Row(site, zone % 2 == 0, load, used.get(zone % 2)[site], isFirst, () -> shape));
            }
        }
        return rows;
    }
}
