package org.flagstar.gis.internal.format.geotiff;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Finds a sample that seems to mean "no data", though the file does not say so. It must be one of the values that
 * programs use for that, and also stand apart from the other cells, as any of them may be a real amount.
 */
final class StandIns {
    /** The ends of the integer types, and runs of nines, as floats round them. In ascending order. */
    private static final float[] USUAL = {
        127, 254, 255, 999, 999.9f, 9999, 9999.9f, 32_766, 32_767, 65_534, 65_535, 99_999, 99_999.9f, 999_999,
        9_999_999, 1e8f, 1e9f, 0x1p31f, 0x1p32f, 1e10f
    };

    /** From here on any value is suspect, such as 1e20, NetCDF's 9.97e36 and the greatest float. */
    private static final double HUGE = 1e15;

    /** A suspect in several cells stands apart if it is this many times every other cell, as 255 is beside percentages. */
    private static final double FAR_IF_REPEATED = 2.5;

    /** The same for a single cell, which may well be a city centre. */
    private static final double FAR_IF_ALONE = 10;

    /** Cells within this share of a suspect's amount are its neighbours in the histogram. */
    private static final double NEAR = 0.1;

    /** A suspect is a spike if it has this many times the cells of all its neighbours, and a hundredth of all. */
    private static final int SPIKE = 10;

    /** A raster with no more values than this has classes, every one of which is a spike. */
    private static final int MOST_CLASSES = 16;

    /**
     * With no more values than this, a spike must also be the greatest. The raster may have one value for each district,
     * and one of those may well be 255.
     */
    private static final int MOST_DISTRICTS = 100;

    /** For each usual value, a sample that rounds to it; 0 if none was seen. */
    private final double[] seen = new double[USUAL.length];

    private double greatest;

    record StandIn(double sample, float amount, int cells) {}

    /** Takes the sample of a cell that has data. */
    void see(double sample) {
        if (sample >= USUAL[0]) {
            greatest = Math.max(greatest, sample);
            int at = Arrays.binarySearch(USUAL, (float) sample);
            if (at >= 0) {
                seen[at] = sample;
            }
        }
    }

    /** The greatest stand-in among the samples that were seen, given the amounts of all cells. */
    Optional<StandIn> find(float[] amounts, CellCoding coding) {
        Optional<StandIn> found = greatest >= HUGE ? judge(greatest, amounts, coding) : Optional.empty();
        for (int at = USUAL.length - 1; at >= 0 && found.isEmpty(); at--) {
            found = seen[at] > 0 ? judge(seen[at], amounts, coding) : found;
        }
        return found;
    }

    private static Optional<StandIn> judge(double sample, float[] amounts, CellCoding coding) {
        float suspect = coding.amount(sample);
        // Some products use the two last values of a type, as for the sea and for clouds.
        float twin = Arrays.binarySearch(USUAL, (float) (sample - 1)) >= 0 ? coding.amount(sample - 1) : suspect;
        int cells = 0;
        int others = 0;
        int neighbours = 0;
        float greatestOther = 0;
        Set<Float> classes = new HashSet<>();
        for (float amount : amounts) {
            if (amount == suspect) {
                cells++;
            } else if (amount > 0) {
                others++;
                if (amount != twin) {
                    greatestOther = Math.max(greatestOther, amount);
                    neighbours += Math.abs(amount - suspect) <= NEAR * suspect ? 1 : 0;
                }
                if (classes.size() <= MOST_DISTRICTS) {
                    classes.add(amount);
                }
            }
        }
        // With no other amount the raster is a mask, such as one of 0 and 255, whose cells all weigh the same.
        boolean isFar = greatestOther > 0 && suspect >= (cells > 1 ? FAR_IF_REPEATED : FAR_IF_ALONE) * greatestOther;
        boolean isSpike = classes.size() > (suspect > greatestOther ? MOST_CLASSES : MOST_DISTRICTS)
                && cells / SPIKE > neighbours
                && cells >= others / 100;
        return suspect > 0 && (isFar || isSpike) ? Optional.of(new StandIn(sample, suspect, cells)) : Optional.empty();
    }
}
