package org.flagstar.roads.internal.osm;

import com.carrotsearch.hppc.LongLongHashMap;
import java.util.Arrays;

/**
 * The locations that ways give for their own nodes, as Overpass's {@code out geom} and {@code osmium
 * add-locations-to-ways} write them. GraphHopper needs each as a node. Coordinates are in units of 10⁻⁷ degrees.
 */
final class WayLocations {
    private final LongLongHashMap locations = new LongLongHashMap();

    void put(long node, int latitude, int longitude) {
        locations.put(node, (long) latitude << Integer.SIZE | Integer.toUnsignedLong(longitude));
    }

    /** Drops a node that the file has in its own right, since only that one has the tags, as of a gate. */
    void remove(long node) {
        locations.remove(node);
    }

    long[] sortedNodes() {
        long[] nodes = locations.keys().toArray();
        Arrays.sort(nodes);
        return nodes;
    }

    int latitude(long node) {
        return (int) (locations.get(node) >> Integer.SIZE);
    }

    int longitude(long node) {
        return (int) locations.get(node);
    }
}
