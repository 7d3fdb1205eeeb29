package org.flagstar.placement.internal.field;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.model.Spacing;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.Rng;
import org.flagstar.placement.internal.optimise.Workers;

/**
 * Gives random samples a spacing by simple sequential inhibition (Diggle, Besag and Gleaves, 1976). The samples are
 * taken in random order, and one that is too near to an earlier one is drawn again until it has room. Where none has
 * room left, it takes the roomiest place that it has drawn, and its neighbours are drawn again instead. Not
 * thread-safe.
 *
 * @param drawing gives a new uniform position, as it is printed, for each of some samples
 */
record Inhibition(StraightDistance straight, double spacing, Sites fixed, Function<int[], double[]> drawing, Rng rng) {
    /**
     * A sample's draws double in each round up to this, and only then may it displace others. More is nearer to
     * uniform.
     */
    private static final int MAX_DRAWS = 256;

    /** The draws in one round, which are all in memory at once. */
    private static final int MAX_DRAWS_PER_ROUND = 1 << 21;

    // The draws before it gives up are a fixed number and some for each sample. More fits tighter, and refuses later.
    private static final long BUDGET = 3_000_000;
    private static final long BUDGET_PER_SAMPLE = 50;

    /** Returns the samples, in which those that had room are unchanged. */
    double[] spaced(double[] drawn) {
        double[] xy = drawn.clone();
        int count = xy.length / 2;
        int[] waiting = crowded(xy, shuffled(IntStream.range(0, count).toArray()));
        int fewest = waiting.length;
        long budget = BUDGET + BUDGET_PER_SAMPLE * count;
        for (int draws = 1; waiting.length > 0; draws = Math.min(MAX_DRAWS, 2 * draws)) {
            if (budget < 0) {
                throw NoteCode.TOO_CLOSE.refusal(
                        "room was found for only {} of the {} random samples at the spacing; give fewer, or a shorter spacing",
                        count - fewest,
                        count);
            }
            BitSet isWaiting = new BitSet();
            Arrays.stream(waiting).forEach(isWaiting::set);
            int[] settled = IntStream.range(0, count)
                    .filter(sample -> !isWaiting.get(sample))
                    .toArray();
            int each = Math.max(1, Math.min(draws, MAX_DRAWS_PER_ROUND / waiting.length));
            redraw(xy, waiting, each, Sites.at(PointList.select(xy, settled)).plus(fixed));
            budget -= (long) each * waiting.length + count;
            int[] order = shuffled(waiting);
            waiting = crowded(xy, each == MAX_DRAWS ? Indices.joined(order, settled) : Indices.joined(settled, order));
            fewest = Math.min(fewest, waiting.length);
        }
        return xy;
    }

    /** Moves each waiting sample to the first of its draws that has room or, if none has, to the roomiest. */
    private void redraw(double[] xy, int[] waiting, int each, Sites others) {
        double[] draws = drawing.apply(IntStream.range(0, each * waiting.length)
                .map(at -> waiting[at / each])
                .toArray());
        double[] room = straight.toNearest(draws, others, Workers.serial());
        for (int at = 0; at < waiting.length; at++) {
            int best = at * each;
            for (int draw = best + 1; draw < (at + 1) * each && room[best] < spacing; draw++) {
                best = room[draw] > room[best] ? draw : best;
            }
            System.arraycopy(draws, 2 * best, xy, 2 * waiting[at], 2);
        }
    }

    /** The samples that are too near to a fixed site, or to one that comes earlier in an order and has room itself. */
    private int[] crowded(double[] xy, int[] order) {
        Spacing conflicts = new Spacing(straight, spacing, Sites.at(xy), Sites.NONE);
        double[] toFixed = straight.toNearest(xy, fixed, Workers.serial());
        BitSet crowded = new BitSet();
        for (int sample : order) {
            if (toFixed[sample] < spacing) {
                crowded.set(sample);
            } else if (!crowded.get(sample)) {
                Arrays.stream(conflicts.conflictsOf(sample)).forEach(crowded::set);
            }
        }
        return crowded.stream().toArray();
    }

    private int[] shuffled(int[] samples) {
        int[] order = new int[samples.length];
        for (int at = 0; at < order.length; at++) {
            int other = rng.nextInt(at + 1);
            order[at] = order[other];
            order[other] = samples[at];
        }
        return order;
    }
}
