package org.flagstar.placement.internal.continuous.area;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.EdgeIntegral;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.flagstar.placement.internal.geometry.outline.Outline;

/**
 * Follows the outline through the Voronoi diagram, and adds up all that the boundary contributes: each piece of it to
 * the cell that it lies in, and, where it cuts a Voronoi edge, that edge's antiderivative to the cells on both sides.
 * No cell is ever clipped, and cells away from the boundary are never visited.
 */
final class BoundaryWalk {
    private final Outline outline;
    private final Triangulation mesh;
    private final Windings windings;
    private final int[] firstCell;
    private double[] gradient = {};
    private double sum;
    private int cell;

    // The current cell's real neighbours: the spoke to each, and its offset's x and y and half its square.
    private int[] spokes = new int[16];
    private double[] borders = new double[3 * 16];
    private int neighbours;

    /** One over the distance to the farthest of them. */
    private double closeness;

    // The straight leg being walked: its start, its unit direction, and how far along the cell is left.
    private double startX;
    private double startY;
    private double unitX;
    private double unitY;
    private double exitAt;

    BoundaryWalk(Outline outline, Triangulation mesh, Windings windings) {
        this.outline = outline;
        this.mesh = mesh;
        this.windings = windings;
        firstCell = new int[outline.rings().size()];
    }

    /** Drops the remembered cells, which decide ties. */
    void forget() {
        Arrays.fill(firstCell, 0);
    }

    /** Adds to the gradient, tells the windings of every cut, and returns Σ h·L; NaN if a ring does not close. */
    double walk(double[] gradient) {
        this.gradient = gradient;
        sum = 0;
        for (int r = 0; r < firstCell.length; r++) {
            double[] ring = outline.rings().get(r);
            int last = ring.length - 2;
            firstCell[r] = mesh.nearest(ring[last], ring[last + 1], firstCell[r]);
            enter(firstCell[r]);
            followRing(ring, outline.legs(r));
            if (cell != firstCell[r] && !close(ring[last], ring[last + 1], firstCell[r])) {
                return Double.NaN;
            }
        }
        return sum;
    }

    private void enter(int site) {
        cell = site;
        neighbours = 0;
        double farthest = Double.MIN_NORMAL;
        int first = mesh.spoke(site);
        int edge = first;
        do {
            int other = mesh.target(edge);
            if (!mesh.isGhost(other)) {
                if (neighbours == spokes.length) {
                    spokes = Arrays.copyOf(spokes, 2 * neighbours);
                    borders = Arrays.copyOf(borders, 6 * neighbours);
                }
                double dx = mesh.x(other) - mesh.x(site);
                double dy = mesh.y(other) - mesh.y(site);
                double squared = dx * dx + dy * dy;
                farthest = squared > farthest ? squared : farthest;
                borders[3 * neighbours] = dx;
                borders[3 * neighbours + 1] = dy;
                borders[3 * neighbours + 2] = 0.5 * squared;
                spokes[neighbours++] = edge;
            }
            edge = mesh.nextSpoke(edge);
        } while (edge != first);
        closeness = 1 / Math.sqrt(farthest);
    }

    private void followRing(double[] ring, double[] legs) {
        for (int leg = coast(ring, legs, 0); 2 * leg < ring.length; leg = coast(ring, legs, leg + 1)) {
            int from = leg == 0 ? ring.length - 2 : 2 * leg - 2;
            startX = ring[from];
            startY = ring[from + 1];
            unitX = legs[3 * leg];
            unitY = legs[3 * leg + 1];
            follow(legs[3 * leg + 2]);
        }
    }

    /**
     * Takes the legs that stay in the cell, and returns the next. It looks at the borders only when the legs' lengths
     * have added up to the way there, which on a detailed outline is seldom.
     */
    private int coast(double[] ring, double[] legs, int firstLeg) {
        double siteX = mesh.x(cell);
        double siteY = mesh.y(cell);
        int from = firstLeg == 0 ? ring.length - 2 : 2 * firstLeg - 2;
        double x = ring[from] - siteX;
        double y = ring[from + 1] - siteY;
        double ra = Math.sqrt(x * x + y * y);
        double room = 0;
        double total = 0;
        double pushX = 0;
        double pushY = 0;
        int leg = firstLeg;
        for (; 2 * leg < ring.length; leg++) {
            double alongX = legs[3 * leg];
            double alongY = legs[3 * leg + 1];
            double h = x * alongY - y * alongX;
            double ta = x * alongX + y * alongY;
            x = ring[2 * leg] - siteX;
            y = ring[2 * leg + 1] - siteY;
            room -= legs[3 * leg + 2];
            if (room <= 0) {
                room = roomAt(x, y);
                if (room <= 0) {
                    break;
                }
            }
            double rb = Math.sqrt(x * x + y * y);
            double integral = EdgeIntegral.along(h, ta, legs[3 * leg + 2], ra, rb);
            total += h * integral;
            pushX -= alongY * integral;
            pushY += alongX * integral;
            ra = rb;
        }
        sum += total;
        gradient[2 * cell] += pushX;
        gradient[2 * cell + 1] += pushY;
        return leg;
    }

    /** At most the distance to the cell's border from the position at this offset from its site; negative outside. */
    private double roomAt(double x, double y) {
        double least = Double.POSITIVE_INFINITY;
        for (int at = 0; at < 3 * neighbours; at += 3) {
            least = Math.min(least, borders[at + 2] - x * borders[at] - y * borders[at + 1]);
        }
        return least * closeness;
    }

    /** Starts a leg, and returns its length. */
    private double aim(double fromX, double fromY, double toX, double toY) {
        double length = Math.sqrt((toX - fromX) * (toX - fromX) + (toY - fromY) * (toY - fromY));
        startX = fromX;
        startY = fromY;
        unitX = (toX - fromX) / length;
        unitY = (toY - fromY) / length;
        return length;
    }

    private void follow(double length) {
        double done = 0;
        while (true) {
            int exit = findExit(done, length);
            addPiece(done, exitAt);
            if (exit < 0) {
                return;
            }
            cross(exit);
            done = exitAt;
        }
    }

    /**
     * A ring that starts on a cell's border may end in another cell. Heading for the first cell's site then crosses
     * into it on the position.
     */
    private boolean close(double x, double y, int first) {
        double length = aim(x, y, mesh.x(first), mesh.y(first));
        exitAt = 0;
        while (cell != first) {
            int exit = findExit(exitAt, length);
            if (exit < 0) {
                return false;
            }
            cross(exit);
        }
        return true;
    }

    /** The spoke to the cell that the leg enters next, or −1 if it ends in this one. Sets {@link #exitAt}. */
    private int findExit(double done, double length) {
        double x = mesh.x(cell);
        double y = mesh.y(cell);
        double headway = x * unitX + y * unitY;
        double soonest = length;
        int exit = -1;
        for (int k = 0; k < neighbours; k++) {
            double dx = borders[3 * k];
            double dy = borders[3 * k + 1];
            double room = borders[3 * k + 2] + (x - startX) * dx + (y - startY) * dy;
            double rate = unitX * dx + unitY * dy;
            if (room < soonest * rate && rate > 0) {
                int other = mesh.target(spokes[k]);
                // Each step must gain headway as computed, so that rounding cannot lead the walk in a circle.
                if (mesh.x(other) * unitX + mesh.y(other) * unitY > headway) {
                    soonest = room / rate;
                    exit = spokes[k];
                }
            }
        }
        exitAt = Math.max(done, soonest);
        return exit;
    }

    private void addPiece(double from, double to) {
        double x = startX - mesh.x(cell);
        double y = startY - mesh.y(cell);
        double h = x * unitY - y * unitX;
        double ta = x * unitX + y * unitY + from;
        double tb = ta + (to - from);
        double integral = EdgeIntegral.along(h, ta, to - from, Math.sqrt(h * h + ta * ta), Math.sqrt(h * h + tb * tb));
        sum += h * integral;
        gradient[2 * cell] -= unitY * integral;
        gradient[2 * cell + 1] += unitX * integral;
    }

    /** The Voronoi edge runs inside from this cut towards the spoke's left, so the cut is a lower limit. */
    private void cross(int spoke) {
        int other = mesh.target(spoke);
        double dx = mesh.x(other) - mesh.x(cell);
        double dy = mesh.y(other) - mesh.y(cell);
        double apart = Math.sqrt(dx * dx + dy * dy);
        double normalX = dx / apart;
        double normalY = dy / apart;
        double t =
                normalX * (startY + exitAt * unitY - mesh.y(cell)) - normalY * (startX + exitAt * unitX - mesh.x(cell));
        double integral = -EdgeIntegral.upTo(0.5 * apart, t);
        sum += apart * integral;
        gradient[2 * cell] -= normalX * integral;
        gradient[2 * cell + 1] -= normalY * integral;
        gradient[2 * other] += normalX * integral;
        gradient[2 * other + 1] += normalY * integral;
        windings.cut(spoke);
        enter(other);
    }
}
