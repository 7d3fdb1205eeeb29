package org.flagstar.placement.internal.geometry.density;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.flagstar.placement.internal.geometry.Parcel;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.RingGeometry;
import org.flagstar.placement.internal.geometry.SiteDistances;

/** A node of a density's tree, or a part of one of its tiles, in the plane z = 0. */
public record FlatParcel(Node node) implements Parcel {
    private static final SourcePolygon NO_POLYGON = new SourcePolygon(-1, List.of());

    @Override
    public double weight() {
        return node.weight;
    }

    @Override
    public double[] centre() {
        return new double[] {node.x, node.y, 0};
    }

    @Override
    public double radius() {
        return Math.sqrt(node.squaredMaxDistance(node.x, node.y));
    }

    @Override
    public int polygon() {
        return node instanceof PolygonTile ? shapeOf(node.tile()).number() : -1;
    }

    private static SourcePolygon shapeOf(Node.Tile tile) {
        return Objects.requireNonNullElse(tile.shape(), NO_POLYGON);
    }

    @Override
    public double[] sigmaPoints() {
        return PointList.withZeroZ(node.sigmaPoints());
    }

    @Override
    public List<Parcel> parts() {
        List<Parcel> parts = new ArrayList<>(4);
        (node.hasChildren() ? node.children() : halves()).forEach(part -> parts.add(new FlatParcel(part)));
        return parts;
    }

    private List<Node> halves() {
        Node.Tile tile = node.tile();
        List<Node> halves = new ArrayList<>(2);
        int across = node.halfWidth > node.halfHeight ? 1 : 0;
        for (int side = -1; side <= 1; side += 2) {
            List<double[]> half =
                    RingGeometry.clipped(tile.rings(), node.middleX, node.middleY, side * across, side * (1 - across));
            PolygonTile.cut(shapeOf(tile), half, tile.density(), halves);
        }
        return halves;
    }

    @Override
    public Optional<Plan> plan(SiteDistances sites, int[] some) {
        if (node.hasChildren()) {
            return Optional.empty();
        }
        double[] xy = new double[2 * some.length];
        for (int at = 0; at < some.length; at++) {
            System.arraycopy(sites.position(some[at]), 0, xy, 2 * at, 2);
        }
        return Optional.of(new Plan(node.tile().rings(), xy));
    }
}
