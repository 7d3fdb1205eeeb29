package org.flagstar.roads.internal.osm;

import com.google.protobuf.ByteString;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.openstreetmap.osmosis.osmbinary.Osmformat.HeaderBlock;
import org.openstreetmap.osmosis.osmbinary.Osmformat.PrimitiveBlock;
import org.openstreetmap.osmosis.osmbinary.Osmformat.PrimitiveGroup;
import org.openstreetmap.osmosis.osmbinary.Osmformat.StringTable;
import org.openstreetmap.osmosis.osmbinary.Osmformat.Way;

/**
 * Copies a PBF file whose ways hold the locations of their nodes into an ordinary one. Such a file leaves out the nodes
 * that have no tags, and GraphHopper would break every road at each of them.
 */
final class PbfNormaliser {
    /** The format's usual number, which keeps a block far below its limit. */
    private static final int NODES_PER_BLOCK = 8000;

    /** The unit of {@link WayLocations}, which is also a block's default. */
    private static final int NANODEGREES = 100;

    private final WayLocations locations = new WayLocations();
    private final DataOutputStream out;

    private PbfNormaliser(DataOutputStream out) {
        this.out = out;
    }

    static void copy(OsmFile osm, Path copy) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(copy)))) {
            PbfNormaliser normaliser = new PbfNormaliser(out);
            PbfBlocks.write(out, PbfBlocks.HEADER, HeaderBlock.getDefaultInstance());
            PbfBlocks.forEachData(osm, normaliser::collectLocations);
            PbfBlocks.forEachData(osm, normaliser::copyNodes);
            normaliser.writeMissingNodes();
            PbfBlocks.forEachData(osm, block -> normaliser.copyGroups(block, group -> group.getWaysCount() > 0));
        }
    }

    private void collectLocations(PrimitiveBlock block) {
        for (PrimitiveGroup group : block.getPrimitivegroupList()) {
            group.getWaysList().stream()
                    .filter(way -> mayBeRoad(way, block.getStringtable()))
                    .forEach(way -> collectLocations(way, block));
        }
    }

    private static boolean mayBeRoad(Way way, StringTable strings) {
        return way.getKeysList().stream()
                .anyMatch(key -> key >= 0
                        && key < strings.getSCount()
                        && RoadRules.KEYS_OF_ROADS.contains(strings.getS(key).toStringUtf8()));
    }

    private void collectLocations(Way way, PrimitiveBlock block) {
        long node = 0;
        long north = 0;
        long east = 0;
        for (int at = 0; at < Math.min(way.getRefsCount(), Math.min(way.getLatCount(), way.getLonCount())); at++) {
            node += way.getRefs(at);
            north += way.getLat(at);
            east += way.getLon(at);
            long latitude = (block.getLatOffset() + block.getGranularity() * north) / NANODEGREES;
            long longitude = (block.getLonOffset() + block.getGranularity() * east) / NANODEGREES;
            // Osmium gives a node that its input lacked a location beyond the globe.
            if (Math.abs(latitude) <= 900_000_000 && Math.abs(longitude) <= 1_800_000_000) {
                locations.put(node, (int) latitude, (int) longitude);
            }
        }
    }

    private void copyNodes(PrimitiveBlock block) throws IOException {
        for (PrimitiveGroup group : block.getPrimitivegroupList()) {
            group.getNodesList().forEach(node -> locations.remove(node.getId()));
            long node = 0;
            for (long step : group.getDense().getIdList()) {
                node += step;
                locations.remove(node);
            }
        }
        copyGroups(block, group -> group.hasDense() || group.getNodesCount() > 0);
    }

    private void writeMissingNodes() throws IOException {
        long[] nodes = locations.sortedNodes();
        for (int from = 0; from < nodes.length; from += NODES_PER_BLOCK) {
            PrimitiveBlock.Builder block = PrimitiveBlock.newBuilder()
                    .setStringtable(StringTable.newBuilder().addS(ByteString.EMPTY));
            PrimitiveGroup.Builder group = block.addPrimitivegroupBuilder();
            for (int at = from; at < Math.min(nodes.length, from + NODES_PER_BLOCK); at++) {
                group.addNodesBuilder()
                        .setId(nodes[at])
                        .setLat(locations.latitude(nodes[at]))
                        .setLon(locations.longitude(nodes[at]));
            }
            PbfBlocks.write(out, PbfBlocks.DATA, block.build());
        }
    }

    /** A group holds one kind of object, so whole groups can be chosen. */
    private void copyGroups(PrimitiveBlock block, Predicate<PrimitiveGroup> isWanted) throws IOException {
        List<PrimitiveGroup> groups =
                block.getPrimitivegroupList().stream().filter(isWanted).toList();
        if (!groups.isEmpty()) {
            PbfBlocks.write(
                    out,
                    PbfBlocks.DATA,
                    block.toBuilder()
                            .clearPrimitivegroup()
                            .addAllPrimitivegroup(groups)
                            .build());
        }
    }
}
