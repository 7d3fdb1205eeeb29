package org.flagstar.roads.internal.osm;

import com.graphhopper.reader.ReaderWay;
import com.graphhopper.reader.osm.OSMReader;
import com.graphhopper.reader.osm.WaySegmentParser;
import com.graphhopper.routing.OSMReaderConfig;
import com.graphhopper.storage.BaseGraph;
import org.flagstar.placement.NoteCode;

/**
 * GraphHopper's reader, which silently breaks a road wherever the file lacks one of its nodes. That is right at the
 * border of an extract, and a small or ragged one may cut most of its roads. But a program that clips keeps only the
 * roads that have a node inside, which tells an extract from a file that has lost its untagged nodes.
 */
final class WholeRoadsReader extends OSMReader {
    /** So few roads never show that the file is at fault. */
    private static final int FEW = 10;

    /** Overpass also gives a road that crosses its box between two nodes, so this share may have no node at all. */
    private static final double MOST_WITHOUT_NODES = 0.05;

    /** A border leaves nothing of a road that has only one node inside, but never of this share of them. */
    private static final double MOST_LOST = 0.75;

    private long roads;
    private long withoutNodes;

    /** The roads that have no two nodes in a row. */
    private long lost;

    WholeRoadsReader(BaseGraph graph, RoadRules rules) {
        super(graph, rules.parsers, new OSMReaderConfig().setParseWayNames(false));
    }

    @Override
    protected void preprocessWay(
            ReaderWay way, WaySegmentParser.CoordinateSupplier coordinates, WaySegmentParser.NodeTagSupplier tags) {
        super.preprocessWay(way, coordinates, tags);
        boolean hasNode = false;
        boolean hasStretch = false;
        boolean hasLast = false;
        for (int at = 0; at < way.getNodes().size() && !hasStretch; at++) {
            boolean hasThis = coordinates.getCoordinate(way.getNodes().get(at)) != null;
            hasStretch = hasLast && hasThis;
            hasNode |= hasThis;
            hasLast = hasThis;
        }
        roads++;
        withoutNodes += hasNode ? 0 : 1;
        lost += hasStretch ? 0 : 1;
    }

    void requireWholeRoads() {
        if (lost > FEW && (withoutNodes > MOST_WITHOUT_NODES * roads || lost > MOST_LOST * roads)) {
            throw NoteCode.MALFORMED.refusal(
                    "lacks the nodes of {} of its {} roads, so the rest would fall apart; export it again with all the nodes of its ways",
                    lost,
                    roads);
        }
    }
}
