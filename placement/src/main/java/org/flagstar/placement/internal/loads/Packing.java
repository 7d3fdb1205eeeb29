package org.flagstar.placement.internal.loads;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeSet;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.problem.AllowedSites;
import org.flagstar.placement.internal.problem.Problem;

/** Whether weights fit into capacities, wherever the sites are. */
public final class Packing {
    private Packing() {}

    /** Best fit, from the largest down. Each row gets its site, unless some row finds no room. */
    static Optional<int[]> of(double[] sizes, double[] room) {
        double[] left = room.clone();
        TreeSet<Integer> byRoom =
                new TreeSet<>(Comparator.<Integer>comparingDouble(site -> site < 0 ? sizes[~site] : left[site])
                        .thenComparingInt(site -> site));
        IntStream.range(0, left.length).forEach(byRoom::add);
        int[] sites = new int[sizes.length];
        for (int row : IntStream.range(0, sizes.length)
                .boxed()
                .sorted(Comparator.comparingDouble(at -> -sizes[at]))
                .toList()) {
            Integer site = byRoom.ceiling(~row);
            if (site == null) {
                return Optional.empty();
            }
            byRoom.remove(site);
            left[site] -= sizes[row];
            byRoom.add(site);
            sites[row] = site;
        }
        return Optional.of(sites);
    }

    /** The capacities that a job has: those of its fixed sites, and of the new ones from the largest down. */
    @SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and they are never compared.
    public record Supply(double[] fixed, IntToDoubleFunction largest, int mostNew) {
        public static Supply of(Problem problem, LoadRule rule) {
            double[] fixed = rule.capacitiesOf(problem.fixed());
            if (!(problem.allowed() instanceof AllowedSites.AtCandidates listed)) {
                return new Supply(fixed, rank -> rule.usual(), Ranges.MAX_COUNT);
            }
            double[] rising = Arrays.stream(
                            rule.capacitiesOf(listed.candidates().without(problem.fixed())))
                    .sorted()
                    .toArray();
            return new Supply(fixed, rank -> rising[rising.length - 1 - rank], rising.length);
        }

        public double[] with(int count) {
            return DoubleStream.concat(
                            Arrays.stream(fixed), IntStream.range(0, count).mapToDouble(largest))
                    .toArray();
        }

        /** No fewer new sites have room for so much; one more than there are, if all have not. */
        public int leastFor(double weight) {
            int count = 0;
            for (double room = Arrays.stream(fixed).sum();
                    room * Limits.ROUNDING < weight && count <= mostNew;
                    count++) {
                room += count < mostNew ? largest.applyAsDouble(count) : 0;
            }
            return count;
        }

        /** A count of new sites from some number up that the weights surely fit, if one is found. */
        OptionalInt enoughFor(double[] weights, int from) {
            int most = Math.min(mostNew, weights.length);
            for (int count = Math.max(from, leastFor(Arrays.stream(weights).sum()));
                    count <= most;
                    count += 1 + Math.min(most - count, count / 50)) {
                if (Packing.of(weights, Limits.within(weights, with(count)).room())
                        .isPresent()) {
                    return OptionalInt.of(count);
                }
            }
            return OptionalInt.empty();
        }
    }

    /** Refuses weights that plainly cannot fit some capacities, of which so many are those of new sites. */
    public static void requireRoom(double[] weights, double[] capacities, int count, Supply supply) {
        double total = Arrays.stream(weights).sum();
        double room = Arrays.stream(capacities).sum();
        double heaviest = Arrays.stream(weights).max().orElse(0);
        double largest = Arrays.stream(capacities).max().orElse(0);
        if (heaviest > largest * Limits.ROUNDING && capacities.length > 0) {
            throw NoteCode.OVER_CAPACITY.refusal(
                    "a point has a weight of {}, which is {} more than the largest capacity, and cannot be split; raise the capacity",
                    spelt(heaviest),
                    spelt(heaviest - largest));
        }
        if (total > room * Limits.ROUNDING) {
            throw NoteCode.OVER_CAPACITY.refusal(
                    "the weight of {} is {} more than the sites' capacity of {}; {}",
                    spelt(total),
                    spelt(total - room),
                    spelt(room),
                    cure(weights, count, supply));
        }
    }

    /** For weights that are not too much in all, but that were not got in. */
    static RefusalException refusal(double[] weights, double excess, int count, Supply supply) {
        return NoteCode.OVER_CAPACITY.refusal(
                "no way was found to fit the points whole, and the best is {} over the capacities; {}",
                spelt(excess),
                cure(weights, count, supply));
    }

    private static String cure(double[] weights, int count, Supply supply) {
        OptionalInt enough = supply.enoughFor(weights, count + 1);
        return enough.isPresent()
                ? "N = " + enough.getAsInt() + " would have room"
                : "raise the capacities" + (supply.mostNew < Ranges.MAX_COUNT ? ", or give more candidates" : "");
    }

    private static String spelt(double weight) {
        return new BigDecimal(weight)
                .round(new MathContext(10))
                .stripTrailingZeros()
                .toPlainString();
    }
}
