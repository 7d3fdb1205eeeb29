package org.flagstar.gis.internal.job;

import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.job.sites.NamedRows;
import org.flagstar.gis.internal.job.sites.SiteSources;
import org.flagstar.gis.internal.job.travel.TableTravel;
import org.flagstar.gis.internal.job.travel.Travel;
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.text.NameJoin;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;

/**
 * The rule for candidates, fixed sites and scored sites without coordinates. With a table of costs they are known by
 * their names. Otherwise they can only be left out, which changes the answer and so is a doubt.
 */
final class UnlocatedSites {
    private UnlocatedSites() {}

    /** All the rows of the candidates without their coordinates, and the place of the site that made that necessary. */
    private static final class Named extends LazyFeatures {
        private final List<Feature> rows;
        private final String cause;

        Named(Layer layer, String cause) {
            super(layer.fields(), originOf(layer));
            rows = asNames(layer).features();
            this.cause = cause;
        }

        @Override
        public Feature get(int index) {
            return rows.get(index);
        }

        @Override
        public int size() {
            return rows.size();
        }
    }

    /**
     * Drops the coordinates of the candidates if a table of costs names a site that has none, as a result has
     * coordinates for all its sites or for none.
     */
    static SiteSources under(Travel travel, SiteSources sites) {
        NamedRows candidates = sites.candidates();
        if (!(travel instanceof TableTravel table) || candidates == null || !Places.hasGeometry(candidates.layer())) {
            return sites;
        }
        List<Layer> files = Stream.of(candidates.layer(), sites.fixed())
                .filter(Objects::nonNull)
                .toList();
        if (files.stream().allMatch(file -> LayerRows.of(file).unlocated().isEmpty())) {
            return sites;
        }
        List<String> costed = table.pairs().sites().texts();
        int[] located = NameJoin.find(costed, namesOf(candidates.layer().features(), candidates.layer(), candidates));
        for (Layer file : files) {
            List<Feature> blank = LayerRows.of(file).blank();
            int[] inTable = NameJoin.find(namesOf(blank, file, candidates), costed);
            for (int at = 0; at < inTable.length; at++) {
                if (inTable[at] >= 0 && located[inTable[at]] < 0) {
                    Layer named = Places.withFeatures(
                            candidates.layer(), new Named(candidates.layer(), TableRows.placeOf(file, blank.get(at))));
                    return sites.withCandidates(new NamedRows(named, candidates.idColumn()));
                }
            }
        }
        return sites;
    }

    private static List<String> namesOf(List<Feature> rows, Layer file, NamedRows candidates) {
        OptionalInt column =
                NamedRows.columnCalled(Objects.requireNonNullElse(candidates.idColumn(), NamedRows.USUAL_COLUMN), file);
        return rows.stream().map(row -> NamedRows.nameOf(row, column)).toList();
    }

    /**
     * Accounts for the candidates without coordinates. Those that a table of costs does not name could serve nothing.
     */
    static void checkCandidates(Layer candidates, Travel travel, Consumer<Note> log) {
        List<Feature> blank = LayerRows.of(candidates).blank();
        if (candidates.features() instanceof Named named) {
            log.accept(NoteCode.NO_COORDINATES
                    .note("has no coordinates, so all the sites are given by their names alone")
                    .at(named.cause));
        } else if (travel instanceof TableTravel && !blank.isEmpty()) {
            log.accept(NoteCode.UNREACHABLE
                    .note("has neither coordinates nor costs{}, and can serve nothing", Words.likeMore(blank.size()))
                    .at(TableRows.placeOf(candidates, blank.get(0))));
        } else {
            doubt(candidates, "be chosen", log);
        }
    }

    /** Fixed or scored sites as they are to be matched to the listed ones: by name alone, if some have only that. */
    static Layer given(Layer sites, Travel travel, Consumer<Note> log) {
        if (travel instanceof TableTravel && !LayerRows.of(sites).blank().isEmpty()) {
            return asNames(sites);
        }
        doubt(sites, "serve any demand", log);
        return sites;
    }

    private static Layer asNames(Layer layer) {
        return Places.withoutGeometry(LayerRows.of(layer).all(), row -> true);
    }

    private static void doubt(Layer sites, String use, Consumer<Note> log) {
        List<Feature> blank = LayerRows.of(sites).blank();
        if (!blank.isEmpty()) {
            log.accept(Doubt.NO_COORDINATES
                    .note(
                            "has no coordinates{}, so the site cannot " + use + "; give it coordinates, or delete it",
                            Words.likeMore(blank.size()))
                    .at(TableRows.placeOf(sites, blank.get(0))));
        }
    }
}
