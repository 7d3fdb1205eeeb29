package org.flagstar.app.studio;

import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/**
 * One point of the page.
 *
 * @param place in the region's own coordinates
 * @param feature the number of the feature that it serves; 0 unless features are taken one by one
 */
record EditablePoint(Coordinate place, boolean isPinned, long feature) {
    /** Points that a search has placed for one feature. */
    static List<EditablePoint> free(List<Coordinate> places, long feature) {
        return places.stream()
                .map(place -> new EditablePoint(place, false, feature))
                .toList();
    }
}
