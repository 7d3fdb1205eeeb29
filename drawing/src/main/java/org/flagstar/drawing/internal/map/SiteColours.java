package org.flagstar.drawing.internal.map;

import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/**
 * Colours demand points by their site, so that neighbouring sites differ. Each site in turn takes the colour whose
 * nearest earlier use is farthest away. The palette is from Okabe and Ito, whose colours the colour-blind can tell
 * apart.
 */
final class SiteColours {
    static final List<Integer> PALETTE = List.of(0xE69F00, 0x56B4E9, 0x009E73, 0xD55E00, 0x0072B2, 0xCC79A7);
    /** For demand beyond the coverage radius. */
    static final int UNCOVERED = 0xB4B4B4;

    /** For demand that has no site. */
    static final int UNSERVED = 0x3A3A3A;

    /** With more sites all demand has one colour, as nobody could tell them apart, and the method is quadratic. */
    private static final int MOST_SITES = 5000;

    private final MapContent content;
    private final int[] colourOfSite;

    SiteColours(MapContent content) {
        this.content = content;
        List<Coordinate> sites = content.assignedSites;
        colourOfSite = new int[sites.size()];
        for (int site = 0; site < colourOfSite.length && isBySite(); site++) {
            double[] nearest = new double[PALETTE.size()];
            Arrays.fill(nearest, Double.POSITIVE_INFINITY);
            for (int earlier = 0; earlier < site; earlier++) {
                nearest[colourOfSite[earlier]] =
                        Math.min(nearest[colourOfSite[earlier]], sites.get(site).distance(sites.get(earlier)));
            }
            for (int colour = 1; colour < nearest.length; colour++) {
                colourOfSite[site] = nearest[colour] > nearest[colourOfSite[site]] ? colour : colourOfSite[site];
            }
        }
    }

    boolean isBySite() {
        return (content.assignment.length > 0 || !content.serviceAreas.isEmpty()) && colourOfSite.length <= MOST_SITES;
    }

    int ofSite(int site) {
        return PALETTE.get(colourOfSite[site]);
    }

    int ofPoint(int point) {
        if (content.assignment.length > 0 && content.assignment[point] < 0) {
            return UNSERVED;
        }
        if (content.uncovered.get(point)) {
            return UNCOVERED;
        }
        return PALETTE.get(content.assignment.length > 0 ? colourOfSite[content.assignment[point]] : 0);
    }
}
