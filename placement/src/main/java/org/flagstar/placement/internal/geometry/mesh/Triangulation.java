package org.flagstar.placement.internal.geometry.mesh;

import org.flagstar.placement.internal.optimise.IntList;

/**
 * A Delaunay triangulation, as a half-edge structure in flat arrays. It is built by incremental insertion with edge
 * flips (Lawson, 1977). Not thread-safe while it changes.
 *
 * <p>Vertices 0 to n − 1 are the sites. Three ghost vertices enclose them, so far away that no position within the
 * stated radius is nearest to a ghost. Every site therefore has a closed fan of faces, and collinear sites need no
 * special case.
 *
 * <p>Edge e consists of the half-edges 2e and 2e + 1, so the twin of h is {@code h ^ 1}. A half-edge's face is on its
 * left, and a site's spokes are the half-edges that leave it. Inserting site v creates edges 3v to 3v + 2 and faces 2v
 * and 2v + 1, so sites in {@link HilbertOrder} give local memory access. The three edges between the ghosts come last.
 */
public final class Triangulation {
    private final int sites;
    final double[] xy;
    final int[] origin;
    final int[] next;
    final int[] face;
    /** The three vertices of each face, anticlockwise. */
    final int[] corners;

    private final int[] faceEdge;
    private final int[] spoke;
    private final IntList unchecked = new IntList();

    /** Allocates a triangulation for sites that will stay within {@code radius} of (0, 0). */
    public Triangulation(int sites, double radius) {
        this.sites = sites;
        xy = new double[2 * sites + 6];
        origin = new int[6 * sites + 6];
        next = new int[origin.length];
        face = new int[origin.length];
        faceEdge = new int[2 * sites + 1];
        corners = new int[3 * faceEdge.length];
        spoke = new int[sites + 3];
        // A ghost is at least 3 radii from any position in the disc, while a site is at most 2.
        double[] ghosts = {-4 * radius, -2 * radius, 4 * radius, -2 * radius, 0, 4 * radius};
        System.arraycopy(ghosts, 0, xy, 2 * sites, ghosts.length);
    }

    /** Triangulates distinct sites, which lie within {@code radius} of (0, 0). */
    public static Triangulation of(double[] distinctSites, double radius) {
        Triangulation mesh = new Triangulation(distinctSites.length / 2, radius);
        if (!mesh.build(distinctSites)) {
            throw new IllegalStateException("repeated points reached the triangulation");
        }
        return mesh;
    }

    /**
     * Triangulates the sites afresh: quickly if they are roughly in {@link HilbertOrder}, correctly in any order.
     *
     * @param positions may be fewer than the sites, of which the others can then be {@linkplain #add added}
     * @return false if two sites coincide, which leaves the triangulation unusable until the next build
     */
    public boolean build(double[] positions) {
        int count = Math.min(sites, positions.length / 2);
        System.arraycopy(positions, 0, xy, 0, 2 * count);
        int outer = 6 * sites;
        for (int k = 0; k < 3; k++) {
            origin[outer + 2 * k] = sites + k;
            origin[outer + 2 * k + 1] = sites + (k + 1) % 3;
            spoke[sites + k] = outer + 2 * k;
        }
        link(2 * sites, outer, outer + 2, outer + 4);
        insert(0, outer);
        // Inserting from coarse to fine puts each site near an earlier one, and needs few flips.
        for (int spacing = Integer.highestOneBit(count); spacing > 0; spacing /= 2) {
            for (int site = spacing; site < count; site += 2 * spacing) {
                if (!insert(site, spoke[site - spacing])) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * Inserts the first site that is still missing, and returns false if it coincides with another.
     *
     * @param near a site that is already there; the nearer it is, the faster
     */
    public boolean add(int site, double x, double y, int near) {
        xy[2 * site] = x;
        xy[2 * site + 1] = y;
        return insert(site, spoke[near]);
    }

    private boolean insert(int site, int nearbyEdge) {
        int ab = locate(site, nearbyEdge);
        int bc = next[ab];
        int ca = next[bc];
        if (coincide(site, origin[ab]) || coincide(site, origin[bc]) || coincide(site, origin[ca])) {
            return false;
        }
        int toA = 6 * site;
        int toB = toA + 2;
        int toC = toA + 4;
        origin[toA] = site;
        origin[toB] = site;
        origin[toC] = site;
        origin[toA ^ 1] = origin[ab];
        origin[toB ^ 1] = origin[bc];
        origin[toC ^ 1] = origin[ca];
        spoke[site] = toA;
        link(face[ab], ab, toB ^ 1, toA);
        link(2 * site, bc, toC ^ 1, toB);
        link(2 * site + 1, ca, toA ^ 1, toC);
        // A site on an edge makes a face of zero area. The site is inside the circumcircle across that edge, so a flip
        // removes that face.
        unchecked.add(ab);
        unchecked.add(bc);
        unchecked.add(ca);
        while (unchecked.size() > 0) {
            int edge = unchecked.removeLast();
            if (isIllegal(edge)) {
                unchecked.add(next[edge ^ 1]);
                unchecked.add(next[next[edge ^ 1]]);
                flip(edge);
            }
        }
        return true;
    }

    /** Walks to a face that holds the site, and returns one of its half-edges. */
    private int locate(int site, int start) {
        int entered = isLeftOrOn(site, start) ? start : start ^ 1;
        while (true) {
            int second = next[entered];
            if (!isLeftOrOn(site, second)) {
                entered = second ^ 1;
            } else if (!isLeftOrOn(site, next[second])) {
                entered = next[second] ^ 1;
            } else {
                return entered;
            }
        }
    }

    private boolean isLeftOrOn(int site, int halfEdge) {
        return Predicates.orientation(xy, origin[halfEdge], origin[halfEdge ^ 1], site) >= 0;
    }

    private boolean coincide(int a, int b) {
        return xy[2 * a] == xy[2 * b] && xy[2 * a + 1] == xy[2 * b + 1];
    }

    private void link(int triangle, int first, int second, int third) {
        next[first] = second;
        next[second] = third;
        next[third] = first;
        face[first] = triangle;
        face[second] = triangle;
        face[third] = triangle;
        faceEdge[triangle] = first;
        corners[3 * triangle] = origin[first];
        corners[3 * triangle + 1] = origin[second];
        corners[3 * triangle + 2] = origin[third];
    }

    /**
     * Whether an edge is not locally Delaunay: the third vertex of its face is inside the other face's circumcircle.
     */
    boolean isIllegal(int halfEdge) {
        int twin = halfEdge ^ 1;
        return !isRim(halfEdge)
                && Predicates.inCircle(
                        xy, origin[twin], origin[halfEdge], origin[next[next[twin]]], origin[next[next[halfEdge]]]);
    }

    /** Replaces the edge a–b, between the faces a, b, c and b, a, d, with the edge c–d. */
    void flip(int ab) {
        int ba = ab ^ 1;
        int bc = next[ab];
        int ca = next[bc];
        int ad = next[ba];
        int db = next[ad];
        spoke[origin[ab]] = ad;
        spoke[origin[ba]] = bc;
        origin[ab] = origin[db];
        origin[ba] = origin[ca];
        link(face[ab], ab, ca, ad);
        link(face[ba], ba, db, bc);
    }

    /** The site nearest to a position within the radius, by a greedy walk from the site {@code start}. */
    public int nearest(double x, double y, int start) {
        int best = start;
        for (int from = -1; from != best; ) {
            from = best;
            int edge = spoke[from];
            do {
                if (Predicates.isNearer(xy, target(edge), best, x, y)) {
                    best = target(edge);
                }
                edge = nextSpoke(edge);
            } while (edge != spoke[from]);
        }
        return best;
    }

    public double squaredDistance(int vertex, double x, double y) {
        double dx = xy[2 * vertex] - x;
        double dy = xy[2 * vertex + 1] - y;
        return dx * dx + dy * dy;
    }

    /** Every vertex's x and y. This array and the next two are live, for hot loops, and must not be modified. */
    public double[] positions() {
        return xy;
    }

    /** Every half-edge's {@link #origin}. */
    public int[] origins() {
        return origin;
    }

    /** Every half-edge's {@link #face}. */
    public int[] faces() {
        return face;
    }

    public int siteCount() {
        return sites;
    }

    public int faceCount() {
        return faceEdge.length;
    }

    public boolean isGhost(int vertex) {
        return vertex >= sites;
    }

    /** Whether the half-edge joins two ghosts, and so has a face on one side only. */
    public boolean isRim(int halfEdge) {
        return halfEdge >= 6 * sites;
    }

    /** A face with two ghosts for corners. */
    public int rimFace() {
        return face[6 * sites];
    }

    public double x(int vertex) {
        return xy[2 * vertex];
    }

    public double y(int vertex) {
        return xy[2 * vertex + 1];
    }

    /** Some half-edge that leaves the site. */
    public int spoke(int site) {
        return spoke[site];
    }

    /** The next half-edge, clockwise, that leaves the same site. */
    public int nextSpoke(int halfEdge) {
        return next[halfEdge ^ 1];
    }

    public int origin(int halfEdge) {
        return origin[halfEdge];
    }

    public int target(int halfEdge) {
        return origin[halfEdge ^ 1];
    }

    public int face(int halfEdge) {
        return face[halfEdge];
    }

    /** Some half-edge of the face. */
    public int edgeOf(int triangle) {
        return faceEdge[triangle];
    }

    /** The next half-edge, anticlockwise, of the same face. */
    public int next(int halfEdge) {
        return next[halfEdge];
    }
}
