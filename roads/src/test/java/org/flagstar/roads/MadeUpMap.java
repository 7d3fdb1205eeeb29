package org.flagstar.roads;

import com.google.protobuf.ByteString;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import org.locationtech.jts.geom.Coordinate;
import org.openstreetmap.osmosis.osmbinary.Fileformat;
import org.openstreetmap.osmosis.osmbinary.Osmformat;

/** Roads for a test, in metres east and north of a spot on the equator. Those that share a point meet there. */
public final class MadeUpMap {
    public static final String STREET = "highway=residential";

    private static final double METRES_PER_DEGREE = 6_371_000 * Math.PI / 180;
    private static final List<String> KINDS = List.of(
            STREET,
            STREET,
            STREET,
            STREET,
            "highway=primary maxspeed=70",
            "highway=tertiary oneway=yes",
            STREET + " oneway=-1",
            "highway=footway",
            "highway=cycleway",
            "highway=track surface=gravel",
            "highway=service access=private",
            STREET + " access=destination",
            "highway=steps",
            "highway=path sac_scale=alpine_hiking",
            "highway=path mtb:scale=4",
            "highway=secondary junction=roundabout");

    private final Map<Coordinate, Integer> nodes = new LinkedHashMap<>();
    private final List<Way> ways = new ArrayList<>();

    private record Way(List<Integer> nodes, List<String> keysAndValues) {}

    /** A longitude and a latitude, as exact as a file has them. */
    public static Coordinate at(double east, double north) {
        return new Coordinate(
                Math.rint(1e7 * (-30 + east / METRES_PER_DEGREE)) / 1e7,
                Math.rint(1e7 * north / METRES_PER_DEGREE) / 1e7);
    }

    /** A grid of blocks of 200 m, whose sides are bent, and are roads of every kind. */
    public static MadeUpMap jumble(int across, Random random) {
        MadeUpMap map = new MadeUpMap();
        for (int line = 0; line <= 200 * across; line += 200) {
            for (int from = 0; from < 200 * across; from += 200) {
                map.way(
                        KINDS.get(random.nextInt(KINDS.size())),
                        from,
                        line,
                        from + 100,
                        line + random.nextInt(40),
                        from + 200,
                        line);
                map.way(
                        KINDS.get(random.nextInt(KINDS.size())),
                        line,
                        from,
                        line + random.nextInt(40),
                        from + 100,
                        line,
                        from + 200);
            }
        }
        return map;
    }

    /** Takes tags as in {@code highway=primary oneway=yes}, and interleaved metres. */
    public MadeUpMap way(String tags, double... points) {
        List<Integer> ids = new ArrayList<>();
        for (int next = 0; next < points.length; next += 2) {
            Coordinate spot = at(points[next], points[next + 1]);
            nodes.putIfAbsent(spot, nodes.size() + 1);
            ids.add(nodes.get(spot));
        }
        ways.add(new Way(ids, List.of(tags.split("[ =]"))));
        return this;
    }

    /** Straight streets about so many rows and columns of square blocks, from their south-western corner. */
    public MadeUpMap grid(double east, double north, int across, double block) {
        for (int line = 0; line <= across; line++) {
            for (int step = 0; step < across; step++) {
                way(STREET, east + block * step, north + block * line, east + block * (step + 1), north + block * line);
                way(STREET, east + block * line, north + block * step, east + block * line, north + block * (step + 1));
            }
        }
        return this;
    }

    /** Every point of every way. */
    public List<Coordinate> nodes() {
        return List.copyOf(nodes.keySet());
    }

    /** Somewhere along a way's first stretch, but not near its ends. */
    public Coordinate spotOnAWay(Random random) {
        List<Integer> ids = ways.get(random.nextInt(ways.size())).nodes();
        Coordinate from = nodes().get(ids.get(0) - 1);
        Coordinate to = nodes().get(ids.get(1) - 1);
        double share = random.nextDouble(0.1, 0.9);
        return new Coordinate(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y));
    }

    public String xml() {
        StringBuilder xml = new StringBuilder("<osm version='0.6'>\n");
        nodes.forEach((spot, id) -> xml.append("<node id='" + id + "' lat='" + spot.y + "' lon='" + spot.x + "'/>\n"));
        for (int id = 0; id < ways.size(); id++) {
            xml.append("<way id='" + (id + 1) + "'>");
            ways.get(id).nodes().forEach(node -> xml.append("<nd ref='" + node + "'/>"));
            List<String> words = ways.get(id).keysAndValues();
            for (int key = 0; key < words.size(); key += 2) {
                xml.append("<tag k='" + words.get(key) + "' v='" + words.get(key + 1) + "'/>");
            }
            xml.append("</way>\n");
        }
        return xml + "</osm>\n";
    }

    public Path writeXml(Path folder) throws IOException {
        return Files.writeString(folder.resolve("map.osm"), xml());
    }

    public byte[] pbf() throws IOException {
        return pbf(Osmformat.HeaderBlock.newBuilder(), node -> true);
    }

    /** With only some of the nodes. The ways hold the locations of all if the header has an optional feature. */
    public byte[] pbf(Osmformat.HeaderBlock.Builder header, IntPredicate hasNode) throws IOException {
        Osmformat.PrimitiveGroup.Builder points = Osmformat.PrimitiveGroup.newBuilder();
        nodes.forEach((spot, id) -> {
            if (hasNode.test(id)) {
                points.addNodesBuilder()
                        .setId(id)
                        .setLat(Math.round(1e7 * spot.y))
                        .setLon(Math.round(1e7 * spot.x));
            }
        });
        List<Coordinate> spots = nodes();
        Osmformat.PrimitiveGroup.Builder lines = Osmformat.PrimitiveGroup.newBuilder();
        Osmformat.StringTable.Builder strings =
                Osmformat.StringTable.newBuilder().addS(ByteString.EMPTY);
        for (Way way : ways) {
            Osmformat.Way.Builder line = lines.addWaysBuilder().setId(lines.getWaysCount());
            int last = 0;
            for (int node : way.nodes()) {
                line.addRefs((long) node - last);
                if (header.getOptionalFeaturesCount() > 0) {
                    Coordinate before = last == 0 ? new Coordinate(0, 0) : spots.get(last - 1);
                    line.addLat(Math.round(1e7 * (spots.get(node - 1).y - before.y)));
                    line.addLon(Math.round(1e7 * (spots.get(node - 1).x - before.x)));
                }
                last = node;
            }
            for (int key = 0; key < way.keysAndValues().size(); key += 2) {
                line.addKeys(strings.getSCount() + key).addVals(strings.getSCount() + key + 1);
            }
            way.keysAndValues().forEach(word -> strings.addS(ByteString.copyFromUtf8(word)));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        writeBlock(
                bytes,
                "OSMHeader",
                header.addRequiredFeatures("OsmSchema-V0.6").build().toByteString());
        writeBlock(
                bytes,
                "OSMData",
                Osmformat.PrimitiveBlock.newBuilder()
                        .setStringtable(strings)
                        .addPrimitivegroup(points)
                        .addPrimitivegroup(lines)
                        .build()
                        .toByteString());
        return bytes.toByteArray();
    }

    private static void writeBlock(ByteArrayOutputStream bytes, String type, ByteString content) throws IOException {
        byte[] blob = Fileformat.Blob.newBuilder().setRaw(content).build().toByteArray();
        byte[] header = Fileformat.BlobHeader.newBuilder()
                .setType(type)
                .setDatasize(blob.length)
                .build()
                .toByteArray();
        new DataOutputStream(bytes).writeInt(header.length);
        bytes.writeBytes(header);
        bytes.writeBytes(blob);
    }
}
