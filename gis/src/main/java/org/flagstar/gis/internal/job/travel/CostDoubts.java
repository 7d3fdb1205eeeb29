package org.flagstar.gis.internal.job.travel;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.gis.internal.format.csv.CostPairs;
import org.flagstar.gis.internal.text.NameJoin;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.flagstar.placement.internal.Ranges;

/** Raises the doubts about a table of costs: names that may be misspelt, and numbers that may stand for "no way". */
final class CostDoubts {
    /** Nines, with up to two more as decimals, and the greatest values of the integer types. In ascending order. */
    private static final double[] MARKERS = DoubleStream.concat(
                    IntStream.rangeClosed(3, 15)
                            .mapToObj("9"::repeat)
                            .flatMap(nines -> Stream.of(nines, nines + ".9", nines + ".99"))
                            .mapToDouble(Double::parseDouble),
                    DoubleStream.of(Short.MAX_VALUE, 0xffff, Integer.MAX_VALUE, 0xffff_ffffL))
            .sorted()
            .toArray();

    /** Smaller powers of ten are often real costs. */
    private static final double[] POWERS_OF_TEN = DoubleStream.iterate(
                    1e5, power -> power <= Ranges.MAX_SIZE, power -> 10 * power)
            .toArray();

    private CostDoubts() {}

    /**
     * Doubts two names that differ only in case, blanks, Unicode form or a final full stop. Such a slip makes a place of its
     * own, which takes pairs from the one that was meant. Two names that have more pairs than one place could are two places.
     */
    static void raiseSimilarNames(CostPairs pairs, CostPairs.Side side, CostPairs.Side other, Consumer<Note> log) {
        int[] pairCounts = new int[side.names().size()];
        for (int number : side.numbers()) {
            pairCounts[number]++;
        }
        Map<String, Integer> byLooseForm = new HashMap<>();
        for (int number = 0; number < pairCounts.length; number++) {
            CostPairs.Name name = side.names().get(number);
            Integer earlier = byLooseForm.putIfAbsent(NameJoin.looseFormOf(name.text()), number);
            if (earlier != null
                    && pairCounts[earlier] + pairCounts[number] <= other.names().size()) {
                CostPairs.Name first = side.names().get(earlier);
                log.accept(Doubt.SIMILAR_NAMES
                        .note(
                                "{} is another name than {} in " + pairs.lineNoun()
                                        + " {}; if they are one, spell them alike",
                                Words.quote(name.text()),
                                Words.quote(first.text()),
                                first.line())
                        .at(pairs.placeOf(name.line())));
                return;
            }
        }
    }

    /** Doubts a number such as 9999999 that stands apart from the real costs, as it would swamp the mean. */
    static void raiseStandIn(JoinedCosts table, Consumer<Note> log) {
        double highestReal = -1;
        // For each suspect, its first pair and its count.
        Map<Double, int[]> suspects = new TreeMap<>();
        for (int pair = 0; pair < table.size(); pair++) {
            double cost = table.cost(pair);
            if (cost > highestReal && table.hasCost(pair)) {
                if (isAmong(MARKERS, cost) || isAmong(POWERS_OF_TEN, cost)) {
                    int first = pair;
                    suspects.computeIfAbsent(cost, unused -> new int[] {first, 0})[1]++;
                } else {
                    highestReal = cost;
                }
            }
        }
        for (Map.Entry<Double, int[]> suspect : suspects.entrySet()) {
            double cost = suspect.getKey();
            int count = suspect.getValue()[1];
            // The less likely a number is to be a real cost, the smaller the gap that sets it apart.
            double gap = isAmong(POWERS_OF_TEN, cost) ? 10 : count < 3 ? 2 : 1.1;
            if (highestReal >= 0 && cost >= gap * highestReal) {
                log.accept(Doubt.STAND_IN_VALUE
                        .note(
                                "the cost {}{} seems to stand for \"no way\", as the real ones end at {}; if it does, leave it empty",
                                Words.plainText(cost),
                                count == 1 ? "" : ", which " + count + " pairs have,",
                                Words.plainText(highestReal))
                        .at(table.placeOf(suspect.getValue()[0])));
                return;
            }
            highestReal = Math.max(highestReal, cost);
        }
    }

    private static boolean isAmong(double[] ascending, double cost) {
        return Arrays.binarySearch(ascending, cost) >= 0;
    }
}
