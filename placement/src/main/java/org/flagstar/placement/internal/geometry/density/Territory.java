package org.flagstar.placement.internal.geometry.density;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.jspecify.annotations.Nullable;

/**
 * Walks the part of a density's tree that lies in one site's cell. On the way down it keeps only the borders that cross
 * a node's box, so only the rings that a border cuts are clipped. Not thread-safe.
 */
final class Territory {
    final Lump spareLump = new Lump();
    final double[] spareQuad = new double[8];

    double siteX;
    double siteY;

    private final Node root;
    private final Integrand integrand;

    /** For each border, a position on it and its outward normal. Those that cross the current node come first. */
    private double[] lines = new double[4 * 16];

    private int borderCount;

    private double[] current = new double[64];
    private double[] spare = new double[64];

    Territory(Node root, Integrand integrand) {
        this.root = root;
        this.integrand = integrand;
    }

    void walk(Triangulation mesh, int site) {
        siteX = mesh.x(site);
        siteY = mesh.y(site);
        int at = 0;
        int edge = mesh.spoke(site);
        do {
            int other = mesh.target(edge);
            if (!mesh.isGhost(other)) {
                if (at == lines.length) {
                    lines = Arrays.copyOf(lines, 2 * at);
                }
                // Symmetric in the two sites, so that their cells meet on the very same line.
                lines[at++] = (siteX + mesh.x(other)) / 2;
                lines[at++] = (siteY + mesh.y(other)) / 2;
                lines[at++] = mesh.x(other) - siteX;
                lines[at++] = mesh.y(other) - siteY;
            }
            edge = mesh.nextSpoke(edge);
        } while (edge != mesh.spoke(site));
        walk(at / 4);
    }

    void walk(ConvexCells cells, int site) {
        siteX = cells.sites()[2 * site];
        siteY = cells.sites()[2 * site + 1];
        if (!cells.isEmpty(site)) {
            double[] borders = cells.borders(site);
            lines = lines.length < borders.length ? new double[2 * borders.length] : lines;
            System.arraycopy(borders, 0, lines, 0, borders.length);
            walk(borders.length / 4);
        }
    }

    private void walk(int borders) {
        borderCount = borders;
        int crossing = offer(root, borders);
        if (crossing >= 0) {
            root.open(this, crossing);
        }
    }

    /** Returns how many of the first borders cross a lump, which then come first; or -1 if nothing is left to do for it. */
    int offer(Lump lump, int borders) {
        int end = 0;
        for (int at = 0; at < 4 * borders; at += 4) {
            double beyond = (lump.middleX - lines[at]) * lines[at + 2] + (lump.middleY - lines[at + 1]) * lines[at + 3];
            double extent = lump.halfWidth * Math.abs(lines[at + 2]) + lump.halfHeight * Math.abs(lines[at + 3]);
            if (beyond >= extent) {
                return -1;
            }
            if (beyond > -extent) {
                for (int k = 0; k < 4 && at != end; k++) {
                    double kept = lines[end + k];
                    lines[end + k] = lines[at + k];
                    lines[at + k] = kept;
                }
                end += 4;
            }
        }
        return integrand.takes(lump, this, end / 4) ? -1 : end / 4;
    }

    /** Whether a position is inside the first borders. One that lies on a border is in just one of the two cells. */
    boolean holds(double x, double y, int borders) {
        for (int at = 0; at < 4 * borders; at += 4) {
            double beyond = (x - lines[at]) * lines[at + 2] + (y - lines[at + 1]) * lines[at + 3];
            if (beyond > 0 || (beyond == 0 && (lines[at + 2] == 0 ? lines[at + 3] : lines[at + 2]) < 0)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a vertex of a clipped ring is on a border, as those are that the clipping has made. */
    boolean isOnBorder(double x, double y) {
        for (int at = 0; at < 4 * borderCount; at += 4) {
            double beyond = (x - lines[at]) * lines[at + 2] + (y - lines[at + 1]) * lines[at + 3];
            if (beyond > -1e-14 * (Math.abs(lines[at + 2]) + Math.abs(lines[at + 3]))) {
                return true;
            }
        }
        return false;
    }

    void addRing(double[] ring, double density, @Nullable Shape shape, int borders) {
        double[] from = ring;
        int length = ring.length;
        for (int at = 0; at < 4 * borders && length >= 6; at += 4) {
            double[] to = spare.length < 2 * length ? new double[4 * length] : spare;
            length = RingGeometry.clip(from, length, lines[at], lines[at + 1], lines[at + 2], lines[at + 3], to);
            spare = current;
            current = to;
            from = to;
        }
        if (length >= 6) {
            integrand.addRing(from, length, density, shape, this);
        }
    }
}
