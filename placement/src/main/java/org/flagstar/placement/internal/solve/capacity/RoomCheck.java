package org.flagstar.placement.internal.solve.capacity;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;

/**
 * Compares the demand with the room that so many sites could have, wherever they stand, and words the refusals. Only what this
 * comparison proves is said to be impossible. Immutable.
 */
public final class RoomCheck {
    private final LoadTerms terms;

    /** Of the points that can reach a site. */
    private final double[] loads;

    private final double[] fixed;
    private final double fixedMinimum;

    /** The candidates' capacities from the largest down, and their minimum loads from the least up; one each for free sites. */
    private final double[] capacities;

    private final double[] minLoads;
    private final int mostNew;

    /**
     * The room of a problem.
     *
     * @param nearest tells which points must be served
     */
    public RoomCheck(LoadTerms terms, Distance.Matches nearest) {
        this.terms = terms;
        Problem problem = terms.problem();
        loads = reached(terms, nearest);
        fixed = terms.capacitiesOf(problem.fixed());
        fixedMinimum = Arrays.stream(terms.minLoadsOf(problem.fixed())).sum();
        Sites sites = problem.allowed() instanceof AllowedSites.AtCandidates listed
                ? listed.candidates().without(problem.fixed())
                : Sites.at(new double[2]);
        mostNew = problem.allowed() instanceof AllowedSites.AtCandidates ? sites.count() : Ranges.MAX_COUNT;
        capacities = Arrays.stream(terms.capacitiesOf(sites))
                .map(most -> -most)
                .sorted()
                .map(most -> -most)
                .toArray();
        minLoads = Arrays.stream(terms.minLoadsOf(sites)).sorted().toArray();
    }

    private static double[] reached(LoadTerms terms, Distance.Matches nearest) {
        return IntStream.range(0, terms.loads().length)
                .filter(point -> nearest.sites()[point] >= 0)
                .mapToDouble(point -> terms.loads()[point])
                .filter(load -> load > 0)
                .toArray();
    }

    /** False if it is plain that some sites cannot serve all that can reach them. */
    static boolean mayFit(LoadTerms terms, Distance.Matches nearest, Sites all) {
        return new RoomCheck(terms.withProblem(terms.problem().withFixed(all)), nearest)
                .lackOfRoom(0)
                .isEmpty();
    }

    /** The most new sites that could be of use. */
    int mostNew() {
        return Math.min(mostNew, terms.loads().length);
    }

    private double[] roomOf(int count) {
        return DoubleStream.concat(
                        Arrays.stream(fixed),
                        IntStream.range(0, count)
                                .mapToDouble(rank -> capacities[Math.min(rank, capacities.length - 1)]))
                .map(most -> most * LocationModel.TOLERANCE)
                .toArray();
    }

    /** No fewer new sites have room for a load; one more than there are, if all have not. */
    int leastFor(double load) {
        int count = 0;
        for (double room = Arrays.stream(roomOf(0)).sum(); room < load && count <= mostNew; count++) {
            room += count < mostNew ? capacities[Math.min(count, capacities.length - 1)] * LocationModel.TOLERANCE : 0;
        }
        return count;
    }

    double totalLoad() {
        return Arrays.stream(loads).sum();
    }

    /** The greatest share of the weight that so many new sites and the fixed ones could hold, if points could be split. */
    public double mostShare(int count) {
        double[] room = roomOf(count);
        double largest = Arrays.stream(room).max().orElse(0);
        double left = Arrays.stream(room).sum();
        double[] weights = terms.points().weights();
        double[] own = terms.loads();
        double weight = 0;
        for (int point : IntStream.range(0, own.length)
                .filter(at -> weights[at] > 0 && own[at] <= largest)
                .boxed()
                .sorted(Comparator.comparingDouble(at -> own[at] / weights[at]))
                .toList()) {
            weight += own[point] <= left ? weights[point] : weights[point] * left / own[point];
            left = Math.max(0, left - own[point]);
        }
        return Math.min(1, weight / Arrays.stream(weights).sum());
    }

    /** Refuses a count that is proven to have too little room for the demand, or too little demand for its minimum loads. */
    public void require(int count) {
        double minimum = fixedMinimum
                + IntStream.range(0, count)
                        .mapToDouble(rank -> minLoads[Math.min(rank, minLoads.length - 1)])
                        .sum();
        double all = Arrays.stream(terms.loads()).sum();
        if (!terms.problem().rule().isEqual() && minimum > all * LocationModel.TOLERANCE) {
            throw NoteCode.OVER_CAPACITY.refusal(
                    "the " + noun()
                            + " of {} is {} less than the sites' minimum loads of {}; lower the minimum, or place fewer sites",
                    spelt(all),
                    spelt(minimum - all),
                    spelt(minimum));
        }
        requireRoom(count);
    }

    /** The same for the room alone. */
    void requireRoom(int count) {
        Optional<Note> lack = terms.mayRefuse() ? Optional.empty() : lackOfRoom(count);
        if (lack.isPresent()) {
            throw new RefusalException(lack.get());
        }
    }

    private Optional<Note> lackOfRoom(int count) {
        double[] room = roomOf(count);
        double heaviest = Arrays.stream(loads).max().orElse(0);
        double largest = Arrays.stream(room).max().orElse(0);
        if (heaviest > largest && room.length > 0) {
            return Optional.of(NoteCode.OVER_CAPACITY.note(
                    "a point has a " + noun()
                            + " of {}, which is {} more than the largest capacity, and cannot be split; raise the capacity",
                    spelt(heaviest),
                    spelt(heaviest - largest / LocationModel.TOLERANCE)));
        }
        double sum = Arrays.stream(room).sum() / LocationModel.TOLERANCE;
        return totalLoad() > sum * LocationModel.TOLERANCE
                ? Optional.of(NoteCode.OVER_CAPACITY.note(
                        "the " + noun() + " of {} is {} more than the sites' capacity of {}; {}",
                        spelt(totalLoad()),
                        spelt(totalLoad() - sum),
                        spelt(sum),
                        cure(count)))
                : Optional.empty();
    }

    /** For a plan that still breaks its limits, though nothing proves that it must. */
    public RefusalException notFound(Plan best, boolean wasStopped) {
        AssignmentRule rule = terms.problem().rule();
        if (wasStopped) {
            return NoteCode.OVER_CAPACITY.refusal(
                    "the search was interrupted before it had found a way to keep the limits on the loads");
        }
        if (rule.isEqual()) {
            return NoteCode.OVER_CAPACITY.refusal(
                    "no way was found to share the demand equally, as too little of it can reach some site");
        }
        String excess =
                spelt(new BigDecimal(best.violation()).round(new MathContext(6)).doubleValue());
        return rule.hasMinLoads()
                ? NoteCode.OVER_CAPACITY.refusal(
                        "no way was found to keep every load within its limits, and the best is {} outside them; {}",
                        excess,
                        rule.hasCapacities() ? "widen the limits" : "lower the minimum, or place fewer sites")
                : NoteCode.OVER_CAPACITY.refusal(
                        "no way was found to fit the points whole, and the best is {} over the capacities; {}",
                        excess,
                        cure(best.sites().count()));
    }

    /** A packing shows that a count will do only if every point may go to every site, which a sparse table does not allow. */
    private String cure(int count) {
        boolean mayGoAnywhere = terms.problem().distance().storedCosts().orElse(Long.MAX_VALUE)
                >= (long) loads.length * (mostNew + fixed.length);
        for (int more = Math.max(count + 1, leastFor(totalLoad()));
                mayGoAnywhere && more <= mostNew();
                more += 1 + Math.min(mostNew() - more, more / 50)) {
            if (packs(roomOf(more))) {
                return "N = " + more + " would have room";
            }
        }
        return "raise the capacities"
                + (mostNew < Ranges.MAX_COUNT
                        ? count < mostNew && !mayGoAnywhere ? ", or place more sites" : ", or give more candidates"
                        : "");
    }

    /** Whether best fit, from the largest load down, finds room for all. */
    private boolean packs(double[] room) {
        TreeMap<Double, Integer> sitesByRoom = new TreeMap<>();
        Arrays.stream(room).forEach(left -> sitesByRoom.merge(left, 1, Integer::sum));
        for (double load :
                Arrays.stream(loads).map(own -> -own).sorted().map(own -> -own).toArray()) {
            Double left = sitesByRoom.ceilingKey(load);
            if (left == null) {
                return false;
            }
            sitesByRoom.computeIfPresent(left, (key, sites) -> sites == 1 ? null : sites - 1);
            sitesByRoom.merge(left - load, 1, Integer::sum);
        }
        return true;
    }

    private String noun() {
        return Arrays.equals(terms.loads(), terms.points().weights()) ? "weight" : "load";
    }

    private static String spelt(double load) {
        return new BigDecimal(load)
                .round(new MathContext(10))
                .stripTrailingZeros()
                .toPlainString();
    }
}
