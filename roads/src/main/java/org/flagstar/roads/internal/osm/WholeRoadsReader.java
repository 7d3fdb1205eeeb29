package org.flagstar.roads.internal.osm;

import com.carrotsearch.hppc.cursors.LongCursor;
import com.graphhopper.reader.ReaderWay;
import com.graphhopper.reader.osm.OSMReader;
import com.graphhopper.reader.osm.WaySegmentParser;
import com.graphhopper.routing.OSMReaderConfig;
import com.graphhopper.storage.BaseGraph;
import org.flagstar.placement.NoteCode;

/**
 * GraphHopper's reader, which silently breaks a road wherever the file lacks one of its nodes. That is right at the
 * border of an extract, so this counts the broken roads to tell such an extract from a file of fragments.
 */
final class WholeRoadsReader extends OSMReader {
    /** So few broken roads never show that the file is at fault. */
    private static final int FEW = 10;

    private long roads;
    private long broken;

    WholeRoadsReader(BaseGraph graph, RoadRules rules) {
        super(graph, rules.parsers, new OSMReaderConfig().setParseWayNames(false));
    }

    @Override
    protected void preprocessWay(
            ReaderWay way, WaySegmentParser.CoordinateSupplier coordinates, WaySegmentParser.NodeTagSupplier tags) {
        super.preprocessWay(way, coordinates, tags);
        roads++;
        for (LongCursor node : way.getNodes()) {
            if (coordinates.getCoordinate(node.value) == null) {
                broken++;
                break;
            }
        }
    }

    /**
     * Refuses a file with more broken roads than a border explains. The roads that cross a border grow as the square
     * root of all: a box in the middle of Helsinki cuts about four times that root. The tenth allows for a ragged border.
     */
    void requireWholeRoads() {
        if (broken > FEW && broken > Math.min(0.75 * roads, 0.1 * roads + 6 * Math.sqrt((double) roads))) {
            throw NoteCode.MALFORMED.refusal(
                    "lacks nodes of {} of its {} roads, which would fall apart; export it again with all the nodes of its ways",
                    broken,
                    roads);
        }
    }
}
