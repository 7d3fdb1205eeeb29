package org.flagstar.placement.internal.geometry.density;

import java.util.function.UnaryOperator;
import org.flagstar.placement.NoteCode;

/**
 * A raster of weights, each spread evenly over its cell. Immutable.
 *
 * @param values row by row; finite, and from 0 up
 * @param isPerArea whether a value is a density, and not the weight of its whole cell
 * @param corners from interleaved columns and rows to a plane; the first cell reaches from (0, 0) to (1, 1). It is asked only
 *     about corners near some weight.
 * @param isAffine whether that keeps all cells alike
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and grids are never compared.
public record WeightGrid(
        int width, int height, float[] values, boolean isPerArea, UnaryOperator<double[]> corners, boolean isAffine) {
    public WeightGrid {
        if (width < 1 || height < 1 || (long) width * height != values.length) {
            throw NoteCode.BAD_WEIGHT.refusal(
                    "a raster of {} by {} cells cannot have {} weights", width, height, values.length);
        }
    }

    /** The same cells on another plane. */
    public WeightGrid mapped(UnaryOperator<double[]> map, boolean keepsCellsAlike) {
        return new WeightGrid(
                width, height, values, isPerArea, xy -> map.apply(corners.apply(xy)), isAffine && keepsCellsAlike);
    }

    void requireWeights() {
        for (int cell = 0; cell < values.length; cell++) {
            if (!(values[cell] >= 0 && values[cell] <= Float.MAX_VALUE)) {
                throw NoteCode.BAD_WEIGHT.refusal(
                        "weight {} must be a finite number from 0 up, not {}", cell + 1, values[cell]);
            }
        }
    }

    boolean hasWeight(int column, int row, int columns, int rows) {
        for (int start = row * width + column; start < (row + rows) * width; start += width) {
            for (int cell = start; cell < start + columns; cell++) {
                if (values[cell] > 0) {
                    return true;
                }
            }
        }
        return false;
    }
}
