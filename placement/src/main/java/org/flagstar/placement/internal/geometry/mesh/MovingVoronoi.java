package org.flagstar.placement.internal.geometry.mesh;

import java.util.function.IntConsumer;
import org.flagstar.placement.internal.optimise.Blocks;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * The Voronoi diagram of sites that move a little at a time: a {@link Triangulation} that is kept and mended by flips,
 * with each face's circumcircle, whose centre is a Voronoi vertex. Not thread-safe.
 *
 * <p>Flips can mend only a triangulation whose faces all still turn anticlockwise. Sites that would fold a face over
 * are held back, then led to their places one by one. Where that fails or would cost more, it is built afresh.
 */
public final class MovingVoronoi {
    /** A Voronoi edge that runs backwards by less than this share of its sites' distance changes no integral. */
    private static final double BACKWARDS_TOLERANCE = 1e-11;

    /** A held site goes this far towards folding a face, which makes the face thin enough to be flipped away. */
    private static final double APPROACH = 15.0 / 16;

    private static final int MAX_APPROACHES = 24;

    private final Triangulation mesh;
    private final Workers workers;
    private final Blocks blocks;
    private final double[] circles;
    private final double[] previous;
    private final boolean[] isHeld;
    private final IntList held = new IntList();
    private final IntList unchecked = new IntList();
    private final IntList[] suspects;
    private final IntConsumer fitCircles = this::fitCircles;
    private final IntConsumer findBackwardEdges = this::findBackwardEdges;
    private final IntConsumer takePositions = this::takePositions;
    private double[] wanted = {};
    private boolean built;

    /** Makes room for sites that will stay within {@code radius} of (0, 0). */
    public MovingVoronoi(int sites, double radius, Workers workers) {
        this.workers = workers;
        mesh = new Triangulation(sites, radius);
        blocks = new Blocks(sites);
        circles = new double[3 * mesh.faceCount()];
        previous = new double[2 * sites];
        isHeld = new boolean[sites];
        suspects = new IntList[blocks.count()];
        for (int block = 0; block < suspects.length; block++) {
            suspects[block] = new IntList();
        }
    }

    public Triangulation mesh() {
        return mesh;
    }

    /** Centre x, centre y and radius of each face's circumcircle. The array is live: read it, never write. */
    public double[] circles() {
        return circles;
    }

    /** Drops the kept triangulation, so that what follows does not depend on what went before. */
    public void forget() {
        built = false;
    }

    /** Moves the sites, and returns false if two of them coincide. */
    public boolean moveTo(double[] positions) {
        if (built && mend(positions)) {
            return true;
        }
        built = mesh.build(positions);
        if (built) {
            workers.forEach(blocks.count(), fitCircles);
        }
        return built;
    }

    private boolean mend(double[] positions) {
        wanted = positions;
        workers.forEach(blocks.count(), takePositions);
        workers.forEach(blocks.count(), fitCircles);
        if (!holdBackFoldingSites()) {
            return false;
        }
        workers.forEach(blocks.count(), findBackwardEdges);
        for (IntList edges : suspects) {
            for (int i = 0; i < edges.size(); i++) {
                unchecked.add(edges.get(i));
            }
        }
        flipUntilDelaunay();
        for (int i = 0; i < held.size(); i++) {
            int site = held.get(i);
            if (!lead(site, positions[2 * site], positions[2 * site + 1])) {
                return false;
            }
        }
        return true;
    }

    private void takePositions(int block) {
        int from = 2 * blocks.start(block);
        int length = 2 * blocks.end(block) - from;
        System.arraycopy(mesh.xy, from, previous, from, length);
        System.arraycopy(wanted, from, mesh.xy, from, length);
    }

    private void fitCircles(int block) {
        IntList folded = suspects[block];
        folded.clear();
        int end = block == suspects.length - 1 ? mesh.faceCount() : 2 * blocks.end(block);
        for (int face = fitUpToFolded(2 * blocks.start(block), end); face < end; face = fitUpToFolded(face + 1, end)) {
            folded.add(face);
        }
    }

    /** A loop of its own, as one with a call in it must load every array anew at each turn. */
    private int fitUpToFolded(int from, int end) {
        for (int face = from; face < end; face++) {
            if (!fitCircle(face)) {
                return face;
            }
        }
        return end;
    }

    /** Returns whether the face is certainly anticlockwise. */
    private boolean fitCircle(int face) {
        double[] xy = mesh.xy;
        int a = 2 * mesh.corners[3 * face];
        int b = 2 * mesh.corners[3 * face + 1];
        int c = 2 * mesh.corners[3 * face + 2];
        double bx = xy[b] - xy[a];
        double by = xy[b + 1] - xy[a + 1];
        double cx = xy[c] - xy[a];
        double cy = xy[c + 1] - xy[a + 1];
        double left = bx * cy;
        double right = by * cx;
        double scale = 0.5 / (left - right);
        double bLift = bx * bx + by * by;
        double cLift = cx * cx + cy * cy;
        double x = (cy * bLift - by * cLift) * scale;
        double y = (bx * cLift - cx * bLift) * scale;
        circles[3 * face] = xy[a] + x;
        circles[3 * face + 1] = xy[a + 1] + y;
        circles[3 * face + 2] = Math.sqrt(x * x + y * y);
        return left - right > Predicates.ORIENTATION_ERROR * (Math.abs(left) + Math.abs(right));
    }

    private void findBackwardEdges(int block) {
        IntList backward = suspects[block];
        backward.clear();
        int end = 6 * blocks.end(block);
        for (int edge = nextBackward(6 * blocks.start(block), end); edge < end; edge = nextBackward(edge + 2, end)) {
            backward.add(edge);
        }
    }

    private int nextBackward(int first, int end) {
        double[] xy = mesh.xy;
        for (int edge = first; edge < end; edge += 2) {
            int from = 2 * mesh.origin[edge];
            int to = 2 * mesh.origin[edge + 1];
            int left = 3 * mesh.face[edge];
            int right = 3 * mesh.face[edge + 1];
            double dx = xy[to] - xy[from];
            double dy = xy[to + 1] - xy[from + 1];
            double forward = dx * (circles[left + 1] - circles[right + 1]) - dy * (circles[left] - circles[right]);
            if (!(forward >= -BACKWARDS_TOLERANCE * (dx * dx + dy * dy))) {
                return edge;
            }
        }
        return end;
    }

    /** Puts sites back where they were until no face is folded; false if that takes too many. */
    private boolean holdBackFoldingSites() {
        held.clear();
        for (IntList faces : suspects) {
            for (int i = 0; i < faces.size(); i++) {
                holdIfFolded(faces.get(i));
            }
        }
        int limit = 3 + mesh.siteCount() / 3;
        for (int i = 0; i < held.size() && held.size() <= limit; i++) {
            int first = mesh.spoke(held.get(i));
            int edge = first;
            do {
                if (!fitCircle(mesh.face[edge])) {
                    holdIfFolded(mesh.face[edge]);
                }
                edge = mesh.nextSpoke(edge);
            } while (edge != first);
        }
        for (int i = 0; i < held.size(); i++) {
            isHeld[held.get(i)] = false;
        }
        return held.size() <= limit;
    }

    private void holdIfFolded(int face) {
        if (!isFolded(face)) {
            return;
        }
        for (int k = 3 * face; k < 3 * face + 3; k++) {
            int site = mesh.corners[k];
            if (!mesh.isGhost(site) && !isHeld[site]) {
                isHeld[site] = true;
                held.add(site);
                put(site, previous[2 * site], previous[2 * site + 1]);
            }
        }
    }

    private boolean isFolded(int face) {
        int[] corners = mesh.corners;
        return Predicates.orientation(mesh.xy, corners[3 * face], corners[3 * face + 1], corners[3 * face + 2]) <= 0;
    }

    private void put(int site, double x, double y) {
        mesh.xy[2 * site] = x;
        mesh.xy[2 * site + 1] = y;
    }

    /** Moves one site in steps that fold no face, flipping after each; false if it does not get there. */
    private boolean lead(int site, double x, double y) {
        for (int attempt = 0; attempt < MAX_APPROACHES; attempt++) {
            double share = freeShareOfWay(site, x, y);
            if (share == 1) {
                put(site, x, y);
            } else {
                put(site, mesh.x(site) + share * (x - mesh.x(site)), mesh.y(site) + share * (y - mesh.y(site)));
            }
            int first = mesh.spoke(site);
            int edge = first;
            do {
                if (!fitCircle(mesh.face[edge]) && isFolded(mesh.face[edge])) {
                    unchecked.clear();
                    return false;
                }
                unchecked.add(edge);
                unchecked.add(mesh.next[edge]);
                edge = mesh.nextSpoke(edge);
            } while (edge != first);
            flipUntilDelaunay();
            if (share == 1) {
                return true;
            }
        }
        return false;
    }

    private double freeShareOfWay(int site, double x, double y) {
        double share = 1;
        int first = mesh.spoke(site);
        int edge = first;
        do {
            int a = mesh.target(edge);
            int b = mesh.target(mesh.next[edge]);
            double dx = mesh.x(b) - mesh.x(a);
            double dy = mesh.y(b) - mesh.y(a);
            double now = dx * (mesh.y(site) - mesh.y(a)) - dy * (mesh.x(site) - mesh.x(a));
            double then = dx * (y - mesh.y(a)) - dy * (x - mesh.x(a));
            if (then <= 0) {
                share = Math.min(share, now > 0 ? APPROACH * now / (now - then) : 0);
            }
            edge = mesh.nextSpoke(edge);
        } while (edge != first);
        return share;
    }

    /** Lawson's method. It ends because the test is exact. */
    private void flipUntilDelaunay() {
        while (unchecked.size() > 0) {
            int edge = unchecked.removeLast();
            if (mesh.isIllegal(edge)) {
                mesh.flip(edge);
                recheckFace(edge);
                recheckFace(edge ^ 1);
            }
        }
    }

    private void recheckFace(int flipped) {
        fitCircle(mesh.face[flipped]);
        unchecked.add(mesh.next[flipped]);
        unchecked.add(mesh.next[mesh.next[flipped]]);
    }
}
