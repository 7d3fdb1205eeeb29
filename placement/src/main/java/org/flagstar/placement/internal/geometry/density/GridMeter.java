package org.flagstar.placement.internal.geometry.density;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.EdgeIntegral;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.flagstar.placement.internal.geometry.outline.CellClipper;
import org.jspecify.annotations.Nullable;

/**
 * Measures a regular grid exactly without clipping any of its cells, which is several times as fast where a site has few. The
 * Voronoi cell's border is followed from cell to cell, and each chord of a grid line carries the jump in density across it.
 */
public final class GridMeter extends Meter {
    private final RegularGrid grid;
    private final float[] densities;
    private final int width;
    private final double[] frame;

    // For each grid line that the border has crossed once: where along it, how far from the site, and beside which
    // cell.
    // The lines between columns come first.
    private final double[] cutAt;
    private final double[] cutReach;
    private final int[] cutCell;

    private double[] corners = new double[32];
    private @Nullable CellClipper clipper;
    private @Nullable Triangulation clipped;

    // The grid's corner, seen from the site.
    private double left;
    private double bottom;

    private double squaredReach;

    public GridMeter(RegularGrid grid) {
        this.grid = grid;
        densities = grid.densities();
        width = grid.width();
        double west = grid.left() + grid.cellWidth() / 2;
        double south = grid.bottom() + grid.cellHeight() / 2;
        double east = west + (width - 1) * grid.cellWidth();
        double north = south + (grid.height() - 1) * grid.cellHeight();
        frame = new double[] {west, south, east, south, east, north, west, north};
        cutAt = new double[width + grid.height()];
        cutReach = new double[cutAt.length];
        cutCell = new int[cutAt.length];
        Arrays.fill(cutCell, -1);
    }

    @Override
    void add(Triangulation mesh, double[] circles, int site) {
        int length = circles.length == 0 ? -1 : takeCircles(mesh, circles, site);
        if (length < 0) {
            length = clip(mesh, site);
        }
        squaredReach = 0;
        if (length < 6) {
            return;
        }
        left = grid.left() - mesh.x(site);
        bottom = grid.bottom() - mesh.y(site);
        for (int at = 0; at < length; at += 2) {
            corners[at] -= mesh.x(site);
            corners[at + 1] -= mesh.y(site);
            double squared = corners[at] * corners[at] + corners[at + 1] * corners[at + 1];
            squaredReach = squared > squaredReach ? squared : squaredReach;
        }
        // The corners run clockwise.
        for (int a = 0, b = length - 2; b >= 0; a = b, b -= 2) {
            follow(corners[a], corners[a + 1], corners[b], corners[b + 1]);
        }
        weight *= grid.scale() / 2;
        cost *= grid.scale() / 3;
        slopeX *= grid.scale();
        slopeY *= grid.scale();
        stiffness *= grid.scale();
    }

    @Override
    double reach() {
        return Math.sqrt(squaredReach);
    }

    /** Returns -1 if a corner is off the grid. */
    private int takeCircles(Triangulation mesh, double[] circles, int site) {
        int length = 0;
        int edge = mesh.spoke(site);
        do {
            double x = circles[3 * mesh.face(edge)];
            double y = circles[3 * mesh.face(edge) + 1];
            if (!(x > frame[0] && x < frame[4] && y > frame[1] && y < frame[5]) || length == corners.length) {
                return -1;
            }
            corners[length++] = x;
            corners[length++] = y;
            edge = mesh.nextSpoke(edge);
        } while (edge != mesh.spoke(site));
        return length;
    }

    private int clip(Triangulation mesh, int site) {
        if (clipper == null || !mesh.equals(clipped)) {
            clipper = new CellClipper(mesh);
            clipped = mesh;
        }
        int length = clipper.clip(frame, frame.length, site);
        corners = corners.length < length ? new double[length] : corners;
        for (int at = 0; at < length; at += 2) {
            System.arraycopy(clipper.vertices(), at, corners, length - 2 - at, 2);
        }
        return length;
    }

    /** Adds one edge of the border. Its ends' cells say which lines it crosses, so rounding cannot leave a chord open. */
    private void follow(double ax, double ay, double bx, double by) {
        double side = Math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay));
        if (side == 0) {
            return;
        }
        double cellWidth = grid.cellWidth();
        double cellHeight = grid.cellHeight();
        int column = (int) ((ax - left) / cellWidth);
        int row = (int) ((ay - bottom) / cellHeight);
        int lastColumn = (int) ((bx - left) / cellWidth);
        int lastRow = (int) ((by - bottom) / cellHeight);
        int east = lastColumn > column ? 1 : 0;
        int north = lastRow > row ? 1 : 0;
        double unitX = (bx - ax) / side;
        double unitY = (by - ay) / side;
        double h = ax * unitY - ay * unitX;
        double start = ax * unitX + ay * unitY;
        double end = start + side;
        double ta = start;
        double ra = Math.sqrt(ax * ax + ay * ay);
        double lengths = 0;
        double powers = 0;
        double logs = 0;
        while (true) {
            double toColumn =
                    column == lastColumn ? Double.MAX_VALUE : (left + (column + east) * cellWidth - ax) / unitX;
            double toRow = row == lastRow ? Double.MAX_VALUE : (bottom + (row + north) * cellHeight - ay) / unitY;
            double tb = start + (toColumn < toRow ? toColumn : toRow);
            tb = tb > end ? end : tb < ta ? ta : tb;
            double rb = Math.sqrt(h * h + tb * tb);
            double density = densities[row * width + column];
            lengths += density * (tb - ta);
            powers += density * (tb * rb - ta * ra);
            logs += density * EdgeIntegral.logRatio(ra + rb, tb - ta);
            if (column != lastColumn && (row == lastRow || toColumn < toRow)) {
                cross(column + east, ay + (tb - start) * unitY, rb, row, east == 1);
                column += 2 * east - 1;
            } else if (row != lastRow) {
                cross(width + row + north, ax + (tb - start) * unitX, rb, column, north == 0);
                row += 2 * north - 1;
            } else {
                break;
            }
            ta = tb;
            ra = rb;
        }
        addLine(h, unitY, -unitX, lengths, powers, logs);
    }

    /** Notes a cut of a grid line, or adds the chord from the last one. An anticlockwise border makes one low and one high. */
    private void cross(int line, double at, double reach, int cell, boolean isLow) {
        int other = cutCell[line];
        if (other < 0) {
            cutAt[line] = at;
            cutReach[line] = reach;
            cutCell[line] = cell;
            return;
        }
        cutCell[line] = -1;
        if (cell > other) {
            addChord(line, other, cutAt[line], cutReach[line], cell, at, reach, isLow ? -1 : 1);
        } else {
            addChord(line, cell, at, reach, other, cutAt[line], cutReach[line], isLow ? 1 : -1);
        }
    }

    private void addChord(
            int line, int firstCell, double from, double fromReach, int lastCell, double to, double toReach, int sign) {
        boolean isUpright = line < width;
        double h = isUpright ? left + line * grid.cellWidth() : bottom + (line - width) * grid.cellHeight();
        double origin = isUpright ? bottom : left;
        double step = isUpright ? grid.cellHeight() : grid.cellWidth();
        int stride = isUpright ? width : 1;
        int behind = isUpright ? 1 : width;
        int at = isUpright ? firstCell * width + line : (line - width) * width + firstCell;
        double ta = from;
        double ra = fromReach;
        double lengths = 0;
        double powers = 0;
        double logs = 0;
        for (int cell = firstCell; cell <= lastCell; cell++, at += stride) {
            double tb = cell == lastCell ? to : origin + (cell + 1) * step;
            double rb = cell == lastCell ? toReach : Math.sqrt(h * h + tb * tb);
            double jump = (double) densities[at - behind] - densities[at];
            if (jump != 0) {
                lengths += jump * (tb - ta);
                powers += jump * (tb * rb - ta * ra);
                logs += jump * EdgeIntegral.logRatio(ra + rb, tb - ta);
            }
            ta = tb;
            ra = rb;
        }
        addLine(h, isUpright ? 1 : 0, isUpright ? 0 : 1, sign * lengths, sign * powers, sign * logs);
    }

    /** Adds the sums along a line with this normal, at this distance from the site. */
    private void addLine(double h, double normalX, double normalY, double lengths, double powers, double logs) {
        double along = 0.5 * (powers + h * h * logs);
        weight += h * lengths;
        cost += h * along;
        slopeX -= normalX * along;
        slopeY -= normalY * along;
        stiffness += h * logs;
    }
}
