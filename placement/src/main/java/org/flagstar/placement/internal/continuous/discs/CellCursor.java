package org.flagstar.placement.internal.continuous.discs;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;

/** One Voronoi cell at a time, and the way from it into the next along a straight line. Not thread-safe. */
final class CellCursor {
    private final Triangulation mesh;
    int site;
    double x;
    double y;

    /** How far along the line {@link #exit} found the way out. */
    double exitAt;

    /** For each real neighbour: its offset's x and y, and half its square. */
    private double[] borders = new double[3 * 16];

    private int[] spokes = new int[16];
    private int count;

    CellCursor(Triangulation mesh) {
        this.mesh = mesh;
    }

    void enter(int next) {
        site = next;
        x = mesh.x(next);
        y = mesh.y(next);
        count = 0;
        int edge = mesh.spoke(next);
        do {
            if (!mesh.isGhost(mesh.target(edge))) {
                addBorder(edge, mesh.x(mesh.target(edge)) - x, mesh.y(mesh.target(edge)) - y);
            }
            edge = mesh.nextSpoke(edge);
        } while (edge != mesh.spoke(next));
    }

    private void addBorder(int edge, double dx, double dy) {
        if (count == spokes.length) {
            borders = Arrays.copyOf(borders, 6 * count);
            spokes = Arrays.copyOf(spokes, 2 * count);
        }
        borders[3 * count] = dx;
        borders[3 * count + 1] = dy;
        borders[3 * count + 2] = (dx * dx + dy * dy) / 2;
        spokes[count++] = edge;
    }

    /** Whether the cell holds a disc whose centre is at this offset from the site. */
    boolean holds(double dx, double dy, double radius) {
        for (int at = 0; at < 3 * count; at += 3) {
            double room = borders[at + 2] - dx * borders[at] - dy * borders[at + 1];
            if (room <= 0 || room * room <= 2 * borders[at + 2] * radius * radius) {
                return false;
            }
        }
        return true;
    }

    /** The spoke to the cell that a line enters next, or −1 if it ends in this one. It has come as far as {@link #exitAt}. */
    int exit(double fromX, double fromY, double unitX, double unitY, double length) {
        double soonest = length;
        int exit = -1;
        for (int k = 0; k < count; k++) {
            double rate = unitX * borders[3 * k] + unitY * borders[3 * k + 1];
            double room = borders[3 * k + 2] + (x - fromX) * borders[3 * k] + (y - fromY) * borders[3 * k + 1];
            if (rate > 0 && room < soonest * rate && isAhead(mesh.target(spokes[k]), unitX, unitY)) {
                soonest = room / rate;
                exit = spokes[k];
            }
        }
        exitAt = Math.max(exitAt, soonest);
        return exit;
    }

    /** Each step must gain headway as computed, so that rounding cannot lead a walk in a circle. */
    private boolean isAhead(int other, double unitX, double unitY) {
        return mesh.x(other) * unitX + mesh.y(other) * unitY > x * unitX + y * unitY;
    }
}
