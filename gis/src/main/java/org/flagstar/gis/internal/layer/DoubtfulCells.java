package org.flagstar.gis.internal.layer;

import java.util.function.DoublePredicate;
import org.flagstar.placement.Note;

/**
 * A doubt that a reader has about a raster. A job raises it only if it uses any of the cells that it concerns.
 *
 * @param concerns tells those cells by their amounts
 */
public record DoubtfulCells(Note doubt, DoublePredicate concerns) {
    public boolean areIn(Raster raster) {
        for (float amount : raster.values()) {
            if (concerns.test(amount)) {
                return true;
            }
        }
        return false;
    }
}
