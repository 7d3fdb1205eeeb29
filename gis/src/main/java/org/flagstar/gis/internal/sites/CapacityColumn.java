package org.flagstar.gis.internal.sites;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.format.csv.WeightColumn;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.model.Sites;
import org.jspecify.annotations.Nullable;

/**
 * Gives sites the capacities that a column of their files has. A site without a value there has that of the fixed site or the
 * candidate that it is.
 *
 * @param name null if sites have no capacities of their own
 */
public record CapacityColumn(@Nullable String name, Consumer<Note> notes) {
    public SiteList addTo(SiteList list) throws InputException {
        return name == null ? list : list.withCandidates(addTo(list.candidates(), List.of()));
    }

    /** Takes the sites that have their capacities already, those that count most first. */
    public GivenSites addTo(GivenSites given, List<GivenSites> known) throws InputException {
        Sites sites = given.sites();
        if (name == null || sites.count() == 0) {
            return given;
        }
        Map<Object, Double> inherited = new HashMap<>();
        for (GivenSites others : known) {
            for (int site = 0; site < others.sites().count(); site++) {
                if (!Double.isNaN(others.sites().capacity(site))) {
                    inherited.putIfAbsent(
                            keyOf(others.sites(), site), others.sites().capacity(site));
                }
            }
        }
        Sites own = isIn(given) ? sites.withCapacities(WeightColumn.readCapacities(given.layer(), name, notes)) : sites;
        return given.withCapacities(IntStream.range(0, sites.count())
                .mapToDouble(site -> Double.isNaN(own.capacity(site))
                        ? inherited.getOrDefault(keyOf(sites, site), Double.NaN)
                        : own.capacity(site))
                .toArray());
    }

    private static Object keyOf(Sites sites, int site) {
        return sites.number(site) < 0 ? sites.point(site) : sites.number(site);
    }

    private boolean isIn(GivenSites given) {
        return given.layer().fields().stream().anyMatch(field -> field.name().equalsIgnoreCase(name));
    }

    /**
     * Refuses a column that none of a job's files has, and says which sites are left without a limit.
     *
     * @param hasFreeSites whether new sites come from no file
     * @param hasNumber whether there is a capacity for the sites that have none of their own
     */
    public void check(List<GivenSites> all, boolean hasFreeSites, boolean hasNumber) throws InputException {
        if (name == null) {
            return;
        }
        List<GivenSites> files = all.stream()
                .filter(given -> !given.layer().features().isEmpty())
                .toList();
        if (files.isEmpty()) {
            throw new InputException(NoteCode.NEEDS.note(
                    "a column of capacities, such as {}, needs candidates or fixed sites that have it; for other sites give a number",
                    Words.quote(name)));
        }
        if (files.stream().noneMatch(this::isIn)) {
            // This refuses it, with the names that the file does have.
            WeightColumn.readCapacities(files.get(0).layer(), name, notes);
        }
        if (hasNumber) {
            return;
        }
        if (hasFreeSites) {
            notes.accept(
                    NoteCode.UNLIMITED.note("the new sites have no capacity, and so no limit; give them a number"));
        }
        for (GivenSites file : files) {
            long lacking = Arrays.stream(file.sites().capacities())
                    .filter(Double::isNaN)
                    .count();
            if (lacking > 0) {
                notes.accept(NoteCode.UNLIMITED
                        .note(
                                "{} of its sites " + (lacking == 1 ? "has" : "have")
                                        + " no value for {}, and so no limit; give a number for such sites",
                                lacking,
                                Words.quote(name))
                        .at(file.layer().source()));
            }
        }
    }
}
