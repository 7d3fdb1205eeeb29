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

/**
 * Gives sites the capacities and minimum loads that columns of their files have. A site without a value there has that of the
 * fixed site or the candidate that it is.
 *
 * @param names the column of each limit that has one
 */
public record LimitColumns(Map<LoadLimit, String> names, Consumer<Note> notes) {
    public SiteList addTo(SiteList list) throws InputException {
        return names.isEmpty() ? list : list.withCandidates(addTo(list.candidates(), List.of()));
    }

    /**
     * The same for the sites of one file.
     *
     * @param known the sites that have their limits already, those that count most first
     */
    public GivenSites addTo(GivenSites given, List<GivenSites> known) throws InputException {
        Sites sites = given.sites();
        if (names.isEmpty() || sites.count() == 0) {
            return given;
        }
        for (Map.Entry<LoadLimit, String> column : names.entrySet()) {
            sites = column.getKey().setOn(sites, valuesOf(column.getKey(), column.getValue(), given, known));
        }
        return new GivenSites(given.layer(), sites);
    }

    private double[] valuesOf(LoadLimit limit, String name, GivenSites given, List<GivenSites> known)
            throws InputException {
        Map<Object, Double> inherited = new HashMap<>();
        for (GivenSites others : known) {
            for (int site = 0; site < others.sites().count(); site++) {
                if (!Double.isNaN(limit.of(others.sites(), site))) {
                    inherited.putIfAbsent(keyOf(others.sites(), site), limit.of(others.sites(), site));
                }
            }
        }
        Sites sites = given.sites();
        Sites own = has(given, name)
                ? limit.setOn(sites, WeightColumn.readLimits(given.layer(), name, limit.noun, notes))
                : sites;
        return IntStream.range(0, sites.count())
                .mapToDouble(site -> Double.isNaN(limit.of(own, site))
                        ? inherited.getOrDefault(keyOf(sites, site), Double.NaN)
                        : limit.of(own, site))
                .toArray();
    }

    private static Object keyOf(Sites sites, int site) {
        return sites.number(site) < 0 ? sites.point(site) : sites.number(site);
    }

    private static boolean has(GivenSites given, String name) {
        return given.layer().fields().stream().anyMatch(field -> field.name().equalsIgnoreCase(name));
    }

    /**
     * Refuses a column that none of a job's files has, and says which sites are left without a capacity.
     *
     * @param hasFreeSites whether new sites come from no file
     * @param hasNumber whether there is a capacity for the sites that have none of their own
     */
    public void check(List<GivenSites> all, boolean hasFreeSites, boolean hasNumber) throws InputException {
        List<GivenSites> files = all.stream()
                .filter(given -> !given.layer().features().isEmpty())
                .toList();
        for (Map.Entry<LoadLimit, String> column : names.entrySet()) {
            if (files.isEmpty()) {
                throw new InputException(NoteCode.NEEDS.note(
                        "a column of " + column.getKey().plural
                                + ", such as {}, needs candidates or fixed sites that have it; for other sites give a number",
                        Words.quote(column.getValue())));
            }
            if (files.stream().noneMatch(file -> has(file, column.getValue()))) {
                // This refuses it, with the names that the file does have.
                WeightColumn.readLimits(files.get(0).layer(), column.getValue(), column.getKey().noun, notes);
            }
        }
        String name = names.get(LoadLimit.CAPACITY);
        if (name == null || hasNumber) {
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
