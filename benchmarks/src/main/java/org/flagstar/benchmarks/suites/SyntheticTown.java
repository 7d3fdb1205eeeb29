package org.flagstar.benchmarks.suites;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import org.locationtech.jts.geom.Envelope;

/** A square town of blocks of 100 m, as an OpenStreetMap file, and the box that it fills. */
record SyntheticTown(Path roads, Envelope box) {
    private static final double WEST = 7;
    private static final double SOUTH = 45;
    private static final double BLOCK_NORTH = 0.0009;
    private static final double BLOCK_EAST = BLOCK_NORTH * Math.sqrt(2);

    /**
     * Writes the town.
     *
     * @param side the number of streets each way
     * @param isPlain whether all streets are alike; otherwise they are crooked, and some are fast or one-way
     */
    static SyntheticTown of(int side, boolean isPlain) {
        Random random = new Random(side);
        StringBuilder xml = new StringBuilder("<osm version='0.6'>\n");
        for (int node = 0; node < side * side; node++) {
            double east = node % side + (isPlain ? 0 : random.nextDouble(-0.3, 0.3));
            double north = Math.floorDiv(node, side) + (isPlain ? 0 : random.nextDouble(-0.3, 0.3));
            xml.append(String.format(
                    Locale.ROOT,
                    "<node id='%d' lat='%.7f' lon='%.7f'/>\n",
                    node + 1,
                    SOUTH + BLOCK_NORTH * north,
                    WEST + BLOCK_EAST * east));
        }
        for (int way = 0; way < 2 * side; way++) {
            int line = way % side;
            xml.append("<way id='" + (way + 1) + "'>");
            for (int step = 0; step < side; step++) {
                xml.append("<nd ref='" + (1 + (way < side ? line * side + step : step * side + line)) + "'/>");
            }
            String kind =
                    isPlain ? "residential" : line % 40 == 7 ? "primary" : line % 10 == 2 ? "tertiary" : "residential";
            xml.append("<tag k='highway' v='" + kind + "'/>");
            if (!isPlain && kind.equals("residential") && line % 3 == 0 && line > 0 && line < side - 1) {
                xml.append("<tag k='oneway' v='" + (line % 2 == 0 ? "yes" : "-1") + "'/>");
            }
            xml.append("</way>\n");
        }
        return new SyntheticTown(
                SyntheticFiles.write(".osm", xml.append("</osm>\n").toString()),
                new Envelope(WEST, WEST + BLOCK_EAST * (side - 1), SOUTH, SOUTH + BLOCK_NORTH * (side - 1)));
    }

    Path homes(int count) {
        return SyntheticFiles.scatter("lon,lat", count, box);
    }
}
