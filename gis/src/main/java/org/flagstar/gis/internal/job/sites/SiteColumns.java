package org.flagstar.gis.internal.job.sites;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.CostPairs;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.format.csv.WeightColumn;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.SiteStatus;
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

    /** The doubt about a site without a value, with the words for what the site then has and for the cures. */
    private record Lack(Doubt doubt, String effect, String hint) {}

    private static final String OR_NUMBER = ", or give a number for such sites";

    private static final Map<SiteAttribute, Lack> LACKS = Map.of(
            SiteAttribute.CAPACITY, new Lack(Doubt.UNLIMITED, "no limit", ", with 0 for a site without room"),
            SiteAttribute.COST, new Lack(Doubt.NO_SITE_COST, "no cost", ", with 0 for a site that is free of charge"),
            SiteAttribute.ATTRACTION, new Lack(Doubt.NO_ATTRACTION, "an attraction of 1", ""));

    /** Gives the candidates, which have their statuses already, their values. */
    public SiteList addTo(SiteList list) throws InputException {
        if (names.isEmpty()) {
            return list;
        }
        GivenSites candidates = addTo(list.candidates(), List.of());
        Sites sites = candidates.sites();
        // A column of building costs is empty for all of today's sites. If some have a value it holds running costs,
        // and a site
        // that lacks one would never be closed.
        if (IntStream.range(0, sites.count())
                .anyMatch(site ->
                        sites.status(site).isOpenToday() && !Double.isNaN(sites.value(SiteAttribute.COST, site)))) {
            doubtMissing(SiteAttribute.COST, candidates, "", site -> sites.status(site) == SiteStatus.OPEN);
        }
        return list.withCandidates(candidates);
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
                .filter(given -> !given.layer().features().isEmpty()
                        && !(LazyFeatures.originOf(given.layer()) instanceof CostPairs.Side))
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
     * Doubts the sites that are left without a value, though a column gives others one. Call it only if there is no
     * number for such sites. That number is no cost of a site that is open today, and no site needs a minimum load.
     *
     * @param open files whose sites all count
     * @param isAllowed whether a new candidate at a point may be chosen; one that may not needs no value
     * @param hasFreeSites whether the new sites come from no file, and so have no column
     */
    public void doubtMissing(
            SiteAttribute attribute,
            List<GivenSites> open,
            GivenSites candidates,
            Predicate<Coordinate> isAllowed,
            boolean hasFreeSites) {
        String name = names.get(attribute);
        Lack lack = LACKS.get(attribute);
        if (name == null || lack == null) {
            return;
        }
        if (hasFreeSites) {
            notes.accept(lack.doubt.note(
                    "only the " + (attribute == SiteAttribute.ATTRACTION ? "existing" : "fixed")
                            + " sites have a column {}, so the new sites have " + lack.effect
                            + "; give them a number",
                    Words.quote(name)));
        }
        boolean isForToday = attribute != SiteAttribute.COST;
        Sites listed = candidates.sites();
        doubtMissing(
                attribute,
                candidates,
                OR_NUMBER,
                site -> (isForToday && listed.status(site).isOpenToday())
                        || (listed.status(site) == SiteStatus.NEW && isAllowed.test(listed.point(site))));
        open.forEach(file -> doubtMissing(
                attribute,
                file,
                OR_NUMBER,
                site -> isForToday || !file.sites().status(site).isOpenToday()));
    }

    /** Doubts the competitors that are left without an attraction. A number for sites that lack one is not for them. */
    public void doubtCompetitors(GivenSites competitors) {
        doubtMissing(SiteAttribute.ATTRACTION, competitors, "", site -> true);
    }

    private void doubtMissing(SiteAttribute attribute, GivenSites file, String otherCure, IntPredicate counts) {
        Sites sites = file.sites();
        double[] values = sites.values(attribute);
        int[] lacking = IntStream.range(0, values.length)
                .filter(site -> Double.isNaN(values[site]) && counts.test(site))
                .toArray();
        if (lacking.length == 0) {
            return;
        }
        String name = Objects.requireNonNull(names.get(attribute));
        Lack lack = Objects.requireNonNull(LACKS.get(attribute));
        Layer layer = file.layer();
        notes.accept(
                has(file, name)
                        ? lack.doubt
                                .note(
                                        "has no value for {}{}, and so " + lack.effect + "; fill it in" + lack.hint
                                                + otherCure,
                                        Words.quote(name),
                                        Words.likeMore(lacking.length))
                                .at(TableRows.placeOf(layer, layer.features().get(lacking[0])))
                        : lack.doubt
                                .note(
                                        "has no column {}, so {} of its sites "
                                                + (lacking.length == 1 ? "has " : "have ") + lack.effect
                                                + "; add the column" + otherCure,
                                        Words.quote(name),
                                        lacking.length)
                                .at(layer.source()));
    }
}
