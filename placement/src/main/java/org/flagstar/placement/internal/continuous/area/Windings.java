package org.flagstar.placement.internal.continuous.area;

import java.util.Arrays;
import org.flagstar.placement.internal.geometry.mesh.Triangulation;
import org.flagstar.placement.internal.optimise.IntList;

/**
 * How often the outline winds round each Voronoi vertex: 1 inside the region, 0 outside.
 *
 * <p>The numbers are counted from the cuts that the {@link BoundaryWalk} reports, never tested geometrically, so they
 * agree with the walk even where a vertex lies on the boundary to within rounding.
 */
public final class Windings {
    private final Triangulation mesh;
    private final byte[] winding;
    private final boolean[] reached;

    /** For each edge: the winding on the left of its even half, less that on the right. */
    private final byte[] step;

    private final IntList cutEdges = new IntList();
    private final IntList reachedFaces = new IntList();

    public Windings(Triangulation mesh) {
        this.mesh = mesh;
        winding = new byte[mesh.faceCount()];
        reached = new boolean[mesh.faceCount()];
        step = new byte[3 * mesh.siteCount()];
        Arrays.fill(winding, (byte) 1);
    }

    /** By face. The array is live: read it, never write. */
    public byte[] byFace() {
        return winding;
    }

    /** Notes that the outline passes from the cell of the half-edge's origin into that of its target. */
    public void cut(int halfEdge) {
        step[halfEdge >> 1] += (byte) direction(halfEdge);
        cutEdges.add(halfEdge >> 1);
    }

    private static int direction(int halfEdge) {
        return 1 - 2 * (halfEdge & 1);
    }

    /** Spreads inwards from the ghosts as far as the cuts noted since the last call, which it uses up. */
    public void count() {
        for (int i = 0; i < reachedFaces.size(); i++) {
            winding[reachedFaces.get(i)] = 1;
            reached[reachedFaces.get(i)] = false;
        }
        reachedFaces.clear();
        reach(mesh.rimFace(), 0);
        spread(false);
        // A cut that these numbers do not explain borders a patch of outside that is cut off from the rest.
        if (!allCutsExplained()) {
            spread(true);
        }
        while (cutEdges.size() > 0) {
            step[cutEdges.removeLast()] = 0;
        }
    }

    private void spread(boolean throughInside) {
        for (int i = 0; i < reachedFaces.size(); i++) {
            if (throughInside || winding[reachedFaces.get(i)] != 1) {
                spreadFrom(reachedFaces.get(i));
            }
        }
    }

    private boolean allCutsExplained() {
        for (int i = 0; i < cutEdges.size(); i++) {
            int edge = cutEdges.get(i);
            if (step[edge] != winding[mesh.face(2 * edge)] - winding[mesh.face(2 * edge + 1)]) {
                return false;
            }
        }
        return true;
    }

    private void spreadFrom(int face) {
        int edge = mesh.edgeOf(face);
        for (int k = 0; k < 3; k++, edge = mesh.next(edge)) {
            if (!mesh.isRim(edge) && !reached[mesh.face(edge ^ 1)]) {
                reach(mesh.face(edge ^ 1), winding[face] - direction(edge) * step[edge >> 1]);
            }
        }
    }

    private void reach(int face, int number) {
        reached[face] = true;
        winding[face] = (byte) number;
        reachedFaces.add(face);
    }
}
