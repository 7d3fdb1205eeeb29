package org.flagstar.drawing;

import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/** A colour for each site's demand, such that near sites differ. The colours are Okabe and Ito's, which the colour-blind can tell apart. */
final class SiteColours {
    static final List<Integer> PALETTE = List.of(0xE69F00, 0x56B4E9, 0x009E73, 0xD55E00, 0x0072B2, 0xCC79A7);
    /** For demand that is out of reach. */
    static final int NONE = 0xB4B4B4;

    /** For demand that has no site. */
    static final int UNSERVED = 0x3A3A3A;

    /** With more sites, nobody could tell which dots are whose. */
    private static final int MOST_SITES = 5000;

    private final MapContent content;
    private final int[] ofSites;

    SiteColours(MapContent content) {
        this.content = content;
        List<Coordinate> sites = content.servers;
        ofSites = new int[sites.size()];
        for (int site = 0; site < ofSites.length && isVaried(); site++) {
            double[] gaps = new double[PALETTE.size()];
            Arrays.fill(gaps, Double.POSITIVE_INFINITY);
            for (int earlier = 0; earlier < site; earlier++) {
                gaps[ofSites[earlier]] =
                        Math.min(gaps[ofSites[earlier]], sites.get(site).distance(sites.get(earlier)));
            }
            for (int colour = 1; colour < gaps.length; colour++) {
                ofSites[site] = gaps[colour] > gaps[ofSites[site]] ? colour : ofSites[site];
            }
        }
    }

    boolean isVaried() {
        return content.served.length > 0 && ofSites.length <= MOST_SITES;
    }

    int ofPoint(int point) {
        if (content.served.length > 0 && content.served[point] < 0) {
            return UNSERVED;
        }
        if (content.uncovered.get(point)) {
            return NONE;
        }
        return PALETTE.get(content.served.length > 0 ? ofSites[content.served[point]] : 0);
    }
}
