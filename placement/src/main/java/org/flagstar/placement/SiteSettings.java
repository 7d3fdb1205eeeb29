package org.flagstar.placement;

import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.field.Exclusion;
import org.flagstar.placement.internal.geometry.region.ExcludedAreas;
import org.flagstar.placement.internal.geometry.region.Region;
import org.flagstar.placement.internal.model.AllowedSites;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.SiteAttribute;
import org.flagstar.placement.internal.model.Sites;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/**
 * What a {@link Placer} has been told about sites. The parts are joined only when a problem is posed, so that they can
 * be set in any order. Each instance is filled in by {@link #with}, and never changed afterwards.
 */
final class SiteSettings implements Cloneable {
    /** The candidates; null if sites may go anywhere. */
    private @Nullable Sites listed;

    private Map<SiteAttribute, double[]> ofCandidates = Map.of();
    private List<SiteStatus> statuses = List.of();

    /** The indices of the candidates that are fixed sites. */
    private int[] kept = {};

    /** The other fixed sites. */
    private Sites fixed = Sites.NONE;

    private Map<SiteAttribute, double[]> ofFixed = Map.of();

    /** The indices of the candidates that are competitors. */
    private int[] competing = {};

    /** The other competitors. */
    private Sites competitors = Sites.NONE;

    private @Nullable Symmetry symmetry;
    private double spacing;
    private ExcludedAreas excluded = ExcludedAreas.NONE;

    private SiteSettings() {}

    /** For a demand, which has candidates already if it is one of costs. */
    static SiteSettings of(AllowedSites allowed) {
        SiteSettings settings = new SiteSettings();
        settings.listed = allowed instanceof AllowedSites.AtCandidates at ? at.candidates() : null;
        return settings;
    }

    private SiteSettings with(Consumer<SiteSettings> change) {
        try {
            SiteSettings copy = (SiteSettings) clone();
            change.accept(copy);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    SiteSettings withCandidates(Sites other) {
        return with(next -> next.listed = other);
    }

    SiteSettings withOfCandidates(SiteAttribute attribute, double[] values) {
        return with(next -> next.ofCandidates = plus(ofCandidates, attribute, values));
    }

    SiteSettings withOfFixed(SiteAttribute attribute, double[] values) {
        return with(next -> next.ofFixed = plus(ofFixed, attribute, values));
    }

    private static Map<SiteAttribute, double[]> plus(
            Map<SiteAttribute, double[]> known, SiteAttribute attribute, double[] values) {
        requireValues(attribute, values, values.length);
        Map<SiteAttribute, double[]> all = new EnumMap<>(SiteAttribute.class);
        all.putAll(known);
        all.put(attribute, values.clone());
        return all;
    }

    SiteSettings withStatuses(List<SiteStatus> other) {
        return with(next -> next.statuses = List.copyOf(other));
    }

    SiteSettings withKept(int[] indices) {
        return with(next -> next.kept = checked(indices));
    }

    SiteSettings withCompeting(int[] indices) {
        return with(next -> next.competing = checked(indices));
    }

    private static int[] checked(int[] indices) {
        return Arrays.stream(indices)
                .map(index -> Ranges.whole("index of a candidate", index, 0, Integer.MAX_VALUE))
                .toArray();
    }

    SiteSettings withFixed(Sites other) {
        return with(next -> next.fixed = other);
    }

    SiteSettings withCompetitors(Sites other) {
        return with(next -> next.competitors = other);
    }

    SiteSettings withSymmetry(Symmetry other) {
        return with(next -> next.symmetry = other);
    }

    SiteSettings withSpacing(double least) {
        return with(next -> next.spacing = Ranges.spacing(least));
    }

    SiteSettings withExcluded(List<Geometry> areas) {
        ExcludedAreas valid = new ExcludedAreas(
                areas.stream().map(area -> Region.of(area).geometry()).toList(), 0);
        return with(next -> next.excluded = valid);
    }

    double spacing() {
        return spacing;
    }

    /** The sites with a value of an attribute for each, which is refused unless it is NaN or from 0 up. */
    static Sites having(Sites sites, SiteAttribute attribute, double[] values) {
        requireValues(attribute, values, sites.count());
        return sites.with(attribute, values.clone());
    }

    private static Sites having(Sites sites, Map<SiteAttribute, double[]> attributes) {
        Sites all = sites;
        for (Map.Entry<SiteAttribute, double[]> entry : attributes.entrySet()) {
            all = having(all, entry.getKey(), entry.getValue());
        }
        return all;
    }

    private static void requireValues(SiteAttribute attribute, double[] values, int count) {
        double most = attribute == SiteAttribute.CAPACITY ? Double.POSITIVE_INFINITY : Double.MAX_VALUE;
        if (values.length != count || Arrays.stream(values).anyMatch(value -> value < 0 || value > most)) {
            throw NoteCode.OUT_OF_RANGE.refusal(
                    "each of the {} sites must have one " + attribute.noun() + ", from 0 up", count);
        }
    }

    /** The attributes that these settings, or some scored sites, give to any site. */
    Set<SiteAttribute> attributes(Sites scored) {
        Set<SiteAttribute> given = EnumSet.noneOf(SiteAttribute.class);
        Stream.of(ofCandidates, ofFixed, fixed.attributes(), competitors.attributes(), scored.attributes())
                .forEach(some -> given.addAll(some.keySet()));
        return given;
    }

    /** What the rules should know of these settings, apart from their {@link #attributes}. */
    Set<Choice> choices() {
        Map<Choice, Boolean> isChosen = new EnumMap<>(Choice.class);
        isChosen.put(Choice.CANDIDATES, listed != null);
        isChosen.put(Choice.FIXED, fixed.count() + kept.length > 0);
        isChosen.put(Choice.COMPETITORS, competitors.count() + competing.length > 0);
        isChosen.put(Choice.STATUS, !statuses.isEmpty());
        isChosen.put(Choice.SYMMETRY, symmetry != null);
        isChosen.put(Choice.EXCLUDE, !excluded.isEmpty());
        isChosen.put(Choice.SPACING, spacing > 0);
        isChosen.values().removeIf(chosen -> !chosen);
        return isChosen.keySet();
    }

    /** Where new sites may go, given the problem of the demand alone. */
    AllowedSites allowedIn(Problem plain) {
        AllowedSites free = plain.allowed();
        if (listed != null || !ofCandidates.isEmpty()) {
            return AllowedSites.AtCandidates.within(candidates().without(select(competing)), free.region(), excluded);
        }
        return symmetry == null
                ? Exclusion.from(
                        free, excluded, plain.demand(), plain.distance().straight())
                : new AllowedSites.Symmetric(free.region().orElseThrow(), symmetry);
    }

    Sites allFixed() {
        return kept.length == 0
                ? having(fixed, ofFixed)
                : having(fixed, ofFixed).plus(select(kept));
    }

    Sites allCompetitors() {
        return competing.length == 0 ? competitors : competitors.plus(select(competing));
    }

    /** The candidates with these indices, none of which may be kept open already. */
    Sites besidesKept(int[] indices) {
        return select(IntStream.concat(Arrays.stream(indices), Arrays.stream(kept))
                        .toArray())
                .where(site -> site < indices.length);
    }

    /**
     * Points as sites. Each gets the number and the attributes of the first candidate at its position that is not yet
     * open, if there is one.
     */
    Sites locate(double[] xy) {
        if (listed == null) {
            return Sites.at(xy);
        }
        Sites candidates = candidates();
        int[] first = candidates.indicesAt(candidates.xy());
        int[] numbers = candidates.indicesAt(xy);
        BitSet taken = new BitSet();
        Arrays.stream(kept).forEach(taken::set);
        for (int point = 0; point < numbers.length; point++) {
            int number = numbers[point];
            if (number >= 0 && taken.get(number)) {
                numbers[point] = IntStream.range(number, first.length)
                        .filter(other -> first[other] == number && !taken.get(other))
                        .findFirst()
                        .orElse(-1);
            }
            if (numbers[point] >= 0) {
                taken.set(numbers[point]);
            }
        }
        return candidates.describing(new Sites(xy, numbers));
    }

    private Sites select(int[] indices) {
        Sites candidates = candidates();
        BitSet seen = new BitSet();
        for (int index : indices) {
            if (seen.get(Ranges.whole("index of a candidate", index, 0, candidates.count() - 1))) {
                throw NoteCode.CONFLICT.refusal("the candidate {} is named twice", index);
            }
            seen.set(index);
        }
        return candidates.select(indices);
    }

    private Sites candidates() {
        if (listed == null) {
            throw NoteCode.NEEDS.refusal("the indices or the values of candidates need candidates");
        }
        if (!statuses.isEmpty() && statuses.size() != listed.count()) {
            throw NoteCode.OUT_OF_RANGE.refusal("each of the {} candidates must have one status", listed.count());
        }
        return having(listed, ofCandidates).withStatuses(statuses);
    }
}
