package org.flagstar.placement.internal.continuous.discs;

import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.continuous.area.Windings;
import org.flagstar.placement.internal.geometry.mesh.MovingVoronoi;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * The part of a region that is farther than a radius from every site, with its derivatives, in closed form. It keeps its
 * Voronoi diagram between calls. Not thread-safe.
 *
 * <p>The outline is followed through the diagram. A Voronoi edge counts from where the outline cuts it, and up to each of
 * its ends that is inside. Only ends that are beyond the radius add anything, so a nearly complete cover is quick.
 */
final class UncoveredArea implements Uncovered {
    private final List<EdgeRun> rings;
    private final double boundaryWeight;
    private final MovingVoronoi voronoi;
    private final Triangulation mesh;
    private final Windings windings;
    private final CellCursor cell;
    private final FanSums sums = new FanSums();
    private final int[] firstCell;

    /**
     * For so many sites within {@code extent} of (0, 0).
     *
     * @param boundaryWeight how much the boundary counts besides, as {@link FanSums} says
     */
    UncoveredArea(List<EdgeRun> rings, double boundaryWeight, int sites, double extent) {
        this.rings = rings;
        this.boundaryWeight = boundaryWeight;
        voronoi = new MovingVoronoi(sites, extent, Workers.serial());
        mesh = voronoi.mesh();
        windings = new Windings(mesh);
        cell = new CellCursor(mesh);
        firstCell = new int[rings.size()];
    }

    @Override
    public void begin(double resolution) {
        voronoi.forget();
        Arrays.fill(firstCell, 0);
    }

    @Override
    public double evaluate(double[] xy, double radius, double[] gradient) {
        if (!voronoi.moveTo(xy)) {
            return Double.POSITIVE_INFINITY;
        }
        sums.begin(radius, boundaryWeight, gradient);
        boolean closes = true;
        cell.enter(0);
        for (int ring = 0; ring < firstCell.length; ring++) {
            closes &= followRing(ring);
        }
        windings.count();
        addVertices();
        return closes && Double.isFinite(sums.value()) ? Math.max(0, sums.value()) : Double.POSITIVE_INFINITY;
    }

    @Override
    public double slope() {
        return sums.slope();
    }

    private boolean followRing(int number) {
        EdgeRun ring = rings.get(number);
        double x = ring.x(0);
        double y = ring.y(0);
        if (!cell.holds(x - cell.x, y - cell.y, 0)) {
            cell.enter(mesh.nearest(x, y, firstCell[number]));
        }
        int first = cell.site;
        firstCell[number] = first;
        sums.addCorner(first, x - cell.x, y - cell.y, boundaryWeight);
        follow(ring);
        // A ring that starts on a cell's border may end in another cell. Heading for the first site then crosses on the
        // position.
        if (cell.site != first) {
            walk(x, y, mesh.x(first), mesh.y(first), false);
        }
        return cell.site == first;
    }

    private void follow(EdgeRun run) {
        double dx = run.x - cell.x;
        double dy = run.y - cell.y;
        boolean isInCell = cell.holds(dx, dy, run.radius);
        if (isInCell) {
            double distance = Math.sqrt(dx * dx + dy * dy);
            if (distance + run.radius <= sums.radius()) {
                return;
            }
            if (distance - run.radius >= sums.radius()) {
                sums.addRun(cell.site, cell.x, cell.y, run, 1);
                return;
            }
        }
        if (run.first != null && run.second != null) {
            follow(run.first);
            follow(run.second);
            return;
        }
        for (int at = run.from; at < run.to; at += 2) {
            walk(run.x(at), run.y(at), run.x(at + 2), run.y(at + 2), true);
        }
    }

    private void walk(double x, double y, double toX, double toY, boolean isBoundary) {
        double length = Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y));
        double unitX = (toX - x) / length;
        double unitY = (toY - y) / length;
        cell.exitAt = 0;
        while (true) {
            double done = cell.exitAt;
            int exit = cell.exit(x, y, unitX, unitY, length);
            double fromX = x - cell.x;
            double fromY = y - cell.y;
            if (isBoundary) {
                sums.addPiece(
                        cell.site, fromX + done * unitX, fromY + done * unitY, unitX, unitY, cell.exitAt - done, 1);
            }
            if (exit < 0) {
                return;
            }
            addBisector(exit, x + cell.exitAt * unitX, y + cell.exitAt * unitY, -1);
            windings.cut(exit);
            cell.enter(mesh.target(exit));
        }
    }

    private void addVertices() {
        double[] circles = voronoi.circles();
        byte[] winding = windings.byFace();
        for (int face = 0; face < winding.length; face++) {
            if (winding[face] != 0 && circles[3 * face + 2] > sums.radius()) {
                for (int side = 0, edge = mesh.edgeOf(face); side < 3; side++, edge = mesh.next(edge)) {
                    if (!mesh.isGhost(mesh.origin(edge)) && !mesh.isGhost(mesh.target(edge))) {
                        addBisector(edge, circles[3 * face], circles[3 * face + 1], winding[face]);
                    }
                }
            }
        }
    }

    private void addBisector(int edge, double x, double y, double weight) {
        int site = mesh.origin(edge);
        int other = mesh.target(edge);
        double fromX = mesh.x(site);
        double fromY = mesh.y(site);
        sums.addBisector(site, other, mesh.x(other) - fromX, mesh.y(other) - fromY, x - fromX, y - fromY, weight);
    }
}
