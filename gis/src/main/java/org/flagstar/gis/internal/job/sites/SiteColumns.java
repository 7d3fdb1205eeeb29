package org.flagstar.gis.internal.job.sites;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.format.csv.WeightColumn;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.model.SiteAttribute;
import org.flagstar.placement.internal.model.Sites;
import org.locationtech.jts.geom.Coordinate;

/**
 * Reads each site's own capacity, minimum load, cost and attraction from columns of the sites' files. A site without a
 * value inherits that of the fixed site or candidate that it coincides with.
 *
 * @param names the name of the column for each attribute that is given by one
 */
public record SiteColumns(Map<SiteAttribute, String> names, Consumer<Note> notes) {
    /** Gives the candidates their values. */
    public SiteList addTo(SiteList list) throws InputException {
        return names.isEmpty() ? list : list.withCandidates(addTo(list.candidates(), List.of()));
    }

    /**
     * Gives the sites of one file their values.
     *
     * @param known the sites to inherit values from, in order of precedence
     */
    public GivenSites addTo(GivenSites given, List<GivenSites> known) throws InputException {
        Sites sites = given.sites();
        if (names.isEmpty() || sites.count() == 0) {
            return given;
        }
        for (Map.Entry<SiteAttribute, String> column : names.entrySet()) {
            sites = sites.with(column.getKey(), valuesOf(column.getKey(), column.getValue(), given, known));
        }
        return new GivenSites(given.layer(), sites);
    }

    private double[] valuesOf(SiteAttribute attribute, String name, GivenSites given, List<GivenSites> known)
            throws InputException {
        Map<Object, Double> inherited = new HashMap<>();
        for (GivenSites others : known) {
            for (int site = 0; site < others.count(); site++) {
                if (!Double.isNaN(others.sites().value(attribute, site))) {
                    inherited.putIfAbsent(
                            keyOf(others.sites(), site), others.sites().value(attribute, site));
                }
            }
        }
        Sites sites = given.sites();
        Sites own = has(given, name)
                ? sites.with(attribute, WeightColumn.readLimits(given.layer(), name, attribute.noun(), notes))
                : sites;
        return IntStream.range(0, sites.count())
                .mapToDouble(site -> Double.isNaN(own.value(attribute, site))
                        ? inherited.getOrDefault(keyOf(sites, site), Double.NaN)
                        : own.value(attribute, site))
                .toArray();
    }

    /** Identifies a site by its number if it is listed, and otherwise by its coordinates. */
    private static Object keyOf(Sites sites, int site) {
        return sites.number(site) < 0 ? sites.point(site) : sites.number(site);
    }

    private static boolean has(GivenSites given, String name) {
        return given.layer().fields().stream().anyMatch(field -> Words.isSameName(field.name(), name));
    }

    /** Refuses a column that none of the files has. */
    public void requireColumnsIn(List<GivenSites> all) throws InputException {
        List<GivenSites> files = all.stream()
                .filter(given -> !given.layer().features().isEmpty())
                .toList();
        for (Map.Entry<SiteAttribute, String> column : names.entrySet()) {
            if (files.isEmpty()) {
                throw new InputException(NoteCode.NEEDS.note(
                        "a column of " + column.getKey().plural()
                                + ", such as {}, needs candidates or fixed sites that have it; for other sites give a number",
                        Words.quote(column.getValue())));
            }
            if (files.stream().noneMatch(file -> has(file, column.getValue()))) {
                // Reading the missing column throws, with a message that lists the columns that the file has.
                WeightColumn.readLimits(
                        files.get(0).layer(), column.getValue(), column.getKey().noun(), notes);
            }
        }
    }

    /**
     * Doubts the sites that are left without a capacity, though a column gives others one.
     *
     * @param open files whose sites all serve
     * @param isAllowed whether a candidate at a point may be chosen; one that may not needs no capacity
     * @param hasFreeSites whether the new sites come from no file, and so have no column
     * @param hasDefault whether there is a default capacity for the sites that have none of their own
     */
    public void doubtUnlimited(
            List<GivenSites> open,
            GivenSites candidates,
            Predicate<Coordinate> isAllowed,
            boolean hasFreeSites,
            boolean hasDefault) {
        String name = names.get(SiteAttribute.CAPACITY);
        if (name == null || hasDefault) {
            return;
        }
        if (hasFreeSites) {
            notes.accept(Doubt.UNLIMITED.note(
                    "only the fixed sites have a column {}, so the new sites have no limit; give them a number",
                    Words.quote(name)));
        }
        doubtUnlimited(candidates, isAllowed, name);
        open.forEach(file -> doubtUnlimited(file, point -> true, name));
    }

    private void doubtUnlimited(GivenSites file, Predicate<Coordinate> mayServe, String name) {
        double[] capacities = file.sites().values(SiteAttribute.CAPACITY);
        int[] lacking = IntStream.range(0, capacities.length)
                .filter(site -> Double.isNaN(capacities[site])
                        && mayServe.test(file.sites().point(site)))
                .toArray();
        if (lacking.length > 0) {
            notes.accept(unlimited(file, lacking, name));
        }
    }

    private static Note unlimited(GivenSites file, int[] sites, String name) {
        Layer layer = file.layer();
        if (!has(file, name)) {
            return Doubt.UNLIMITED
                    .note(
                            "has no column {}, so {} of its sites " + (sites.length == 1 ? "has" : "have")
                                    + " no limit; add the column, or give a number for such sites",
                            Words.quote(name),
                            sites.length)
                    .at(layer.source());
        }
        return Doubt.UNLIMITED
                .note(
                        "has no value for {}{}, and so no limit; fill it in, with 0 for a site without room, or give a number for such sites",
                        Words.quote(name),
                        Words.likeMore(sites.length))
                .at(TableRows.placeOf(layer, layer.features().get(sites[0])));
    }
}
