package org.flagstar.gis.internal.job;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.NamedRows;
import org.flagstar.gis.internal.job.sites.SiteList;
import org.flagstar.gis.internal.layer.LayerRows;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.text.NameJoin;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.PointList;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;

/**
 * The sites of a table of costs that is to be written, under names by which {@link SiteList} finds each again: the
 * candidates, and then the other sites that are none. One of those goes by its own name or, if that is missing or taken,
 * by its {@linkplain SiteList#placeNameOf place}.
 */
final class CostedSites {
    private final SiteList list;
    private final List<String> names = new ArrayList<>();
    private final List<Coordinate> points = new ArrayList<>();

    /** The site that each name in use stands for, by the name's loosest form. */
    private final Map<String, Coordinate> taken = new HashMap<>();

    /** Lists the sites of a job whose candidates have distinct names. */
    CostedSites(SiteList list, GivenSites fixed, GivenSites scored) throws InputException {
        this.list = list;
        for (int site = 0; site < list.names().size(); site++) {
            add(list.names().get(site), list.candidates().sites().point(site));
        }
        GivenSites competitors = list.competitors();
        for (GivenSites file : List.of(fixed, scored, competitors)) {
            requireLocated(file.layer());
        }
        reserveNamesOfCandidates(fixed);
        reserveNamesOfCandidates(scored);
        addOthers(fixed, true);
        addOthers(scored, true);
        // A competitor with coordinates is a site of its own, even at one of ours.
        if (Places.hasGeometry(competitors.layer())) {
            addOthers(competitors, false);
            requireApart(fixed, competitors);
        }
    }

    List<String> names() {
        return names;
    }

    double[] xy() {
        return PointList.interleaved(points);
    }

    private void add(String name, Coordinate point) {
        names.add(name);
        points.add(point);
        taken.putIfAbsent(NameJoin.numberOf(name), point);
    }

    private static void requireLocated(Layer file) throws InputException {
        List<Feature> blank = LayerRows.of(file).blank();
        if (!blank.isEmpty()) {
            throw new InputException(
                    TableRows.placeOf(file, blank.get(0)),
                    NoteCode.NO_COORDINATES.note(
                            "has no coordinates, so its costs cannot be written; give it coordinates, or delete it"));
        }
    }

    /** A site that stands at a candidate has that one's costs, so its own name must not lead to another's. */
    private void reserveNamesOfCandidates(GivenSites file) throws InputException {
        // A copy counts its fid afresh, so there the coordinates decide.
        boolean isRecounted = NamedRows.FID.equalsIgnoreCase(list.rows().idColumn());
        for (int row = 0; row < file.count(); row++) {
            String name = ownName(file, row);
            if (file.sites().number(row) >= 0 && !name.isEmpty()) {
                Coordinate point = list.candidates().sites().point(file.sites().number(row));
                Coordinate other = taken.putIfAbsent(NameJoin.numberOf(name), point);
                if (other != null && !other.equals(point) && !isRecounted) {
                    throw refusal(
                            file,
                            row,
                            NoteCode.UNJOINED.note(
                                    "is the candidate {}, but its name {} is another site's; give it the candidate's name, or none",
                                    Words.quote(list.names().get(file.sites().number(row))),
                                    Words.quote(name)));
                }
            }
        }
    }

    private void addOthers(GivenSites file, boolean areOurs) throws InputException {
        for (int row = 0; row < file.count(); row++) {
            Coordinate point = file.sites().point(row);
            String name = ownName(file, row);
            if (areOurs && (file.sites().number(row) >= 0 || point.equals(siteCalled(name)))) {
                continue;
            }
            name = name.isEmpty() || siteCalled(name) != null ? placeName(file, row) : name;
            if (siteCalled(name) == null) {
                add(name, point);
            } else if (!point.equals(siteCalled(name))) {
                throw withoutName(file, row);
            }
        }
    }

    private void requireApart(GivenSites fixed, GivenSites competitors) throws InputException {
        Set<String> seen = new HashSet<>();
        for (int row = 0; row < fixed.count(); row++) {
            seen.add(placeName(fixed, row));
        }
        for (int row = 0; row < competitors.count(); row++) {
            String place = placeName(competitors, row);
            if (!seen.add(place) && siteCalled(place) != null) {
                throw withoutName(competitors, row);
            }
        }
    }

    private @Nullable Coordinate siteCalled(String name) {
        return taken.get(NameJoin.numberOf(name));
    }

    private String ownName(GivenSites file, int row) {
        return list.nameOf(file.layer(), file.layer().features().get(row));
    }

    private static String placeName(GivenSites file, int row) {
        return SiteList.placeNameOf(file.layer().features().get(row));
    }

    private static InputException withoutName(GivenSites file, int row) {
        return refusal(
                file,
                row,
                NoteCode.UNJOINED.note(
                        "is at the place of another site, so a table of costs needs names for both; give each its own in a column 'id'"));
    }

    private static InputException refusal(GivenSites file, int row, Note problem) {
        return new InputException(
                TableRows.placeOf(file.layer(), file.layer().features().get(row)), problem);
    }
}
