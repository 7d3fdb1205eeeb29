package org.flagstar.gis.internal.job.sites;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.CostPairs;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.model.Sites;

/**
 * Adds a job's competitors to its {@link SiteList}. One that is known by its name is that very site, and so cannot be
 * ours. One that is known by its coordinates may have one of ours next door, as in a shopping centre.
 */
public final class Competitors {
    private Competitors() {}

    /** Matches the rows of the competitors' file to the listed sites, and gives them their attractions. */
    public static SiteList addTo(
            SiteList list, Layer file, GivenSites fixed, SiteColumns columns, SiteList.Locator locator)
            throws InputException {
        if (file.features().isEmpty()) {
            throw new InputException(
                    file.source(), NoteCode.EMPTY.note("has no competitors, so any sites would win all the demand"));
        }
        // A table needs only the names. Dummy coordinates then stand in for those that the file does not have.
        double[] xy = list.hasCoordinates() && Places.hasGeometry(file)
                ? locator.pointsOf(file)
                : Sites.withoutCoordinates(file.features().size()).xy();
        SiteList longer = list.plus(file, same -> xy, row -> true);
        GivenSites found = columns.addTo(longer.find(file, same -> xy), List.of(list.candidates()));
        SiteList all = longer.withCompetitors(found);
        if (list.knowsByName(file)) {
            requireNotOurs(all, fixed);
            noteLeftOut(all, columns.notes());
        } else {
            noteSharedPlaces(found, fixed, "a fixed site", columns.notes());
            noteSharedPlaces(found, list.candidates(), "a candidate", columns.notes());
        }
        return all;
    }

    private static void requireNotOurs(SiteList list, GivenSites fixed) throws InputException {
        GivenSites competitors = list.competitors();
        Set<Integer> ours = Arrays.stream(fixed.sites().numbers()).boxed().collect(Collectors.toSet());
        Set<Integer> seen = new HashSet<>();
        for (int row = 0; row < competitors.count(); row++) {
            int number = competitors.sites().number(row);
            boolean isOpenToday = list.candidateRow(number) >= 0
                    && list.candidates().sites().status(number).isOpenToday();
            if (ours.contains(number) || isOpenToday || !seen.add(number)) {
                throw new InputException(
                        placeOf(competitors, row),
                        NoteCode.CONFLICT.note(
                                seen.contains(number)
                                        ? "{} is in an earlier row too; name each competitor once"
                                        : "{} is " + (isOpenToday ? "open today" : "a fixed site")
                                                + " and so ours; it cannot be a competitor too",
                                Words.quote(list.names().get(number))));
            }
        }
    }

    /** Candidates that a table of costs stands in for need no note, as the table must name the competitors. */
    private static void noteLeftOut(SiteList list, Consumer<Note> notes) {
        GivenSites candidates = list.candidates();
        int leftOut = candidates.count() - list.available().count();
        if (leftOut > 0 && !(LazyFeatures.originOf(candidates.layer()) instanceof CostPairs.Side)) {
            notes.accept(NoteCode.NOT_ALLOWED
                    .note("left out {} of its {} candidates, as competitors", leftOut, candidates.count())
                    .at(candidates.layer().source()));
        }
    }

    private static void noteSharedPlaces(GivenSites competitors, GivenSites ours, String noun, Consumer<Note> notes) {
        int[] same = ours.sites().indicesAt(competitors.xy());
        int[] rows =
                IntStream.range(0, same.length).filter(row -> same[row] >= 0).toArray();
        if (rows.length > 0 && !ours.layer().features().isEmpty()) {
            notes.accept(NoteCode.SAME_PLACE
                    .note(
                            "is at " + noun
                                    + " of {}{}, and they count as two sites side by side; if they are one, delete it there",
                            ours.layer().source(),
                            Words.likeMore(rows.length))
                    .at(placeOf(competitors, rows[0])));
        }
    }

    private static String placeOf(GivenSites file, int row) {
        return TableRows.placeOf(file.layer(), file.layer().features().get(row));
    }
}
