package org.flagstar.app.studio;

import org.locationtech.jts.geom.Coordinate;

/**
 * One point of the page.
 *
 * @param place in the region's own coordinates
 * @param feature the number of the feature that it serves; 0 unless features are taken one by one
 */
record EditablePoint(Coordinate place, boolean isPinned, long feature) {}
