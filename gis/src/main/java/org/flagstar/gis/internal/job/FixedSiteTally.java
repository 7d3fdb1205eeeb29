package org.flagstar.gis.internal.job;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.RowNames;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.geometry.region.MappedRegion;
import org.flagstar.placement.internal.solve.Solution;
import org.locationtech.jts.geom.Coordinate;

/**
 * Finds the fixed sites that lie in no part's region, and those that serve nothing in any part, to note them at the end
 * of a run. Solutions may be added on any thread.
 */
final class FixedSiteTally {
    /** A note names at most this many sites, and counts the rest. */
    private static final int NAMED = 3;

    private final GivenSites fixed;
    /** Whether all demand goes to its nearest site in a straight line, which then explains why a site is unused. */
    private final boolean isNearest;

    private final Set<Coordinate> inside = ConcurrentHashMap.newKeySet();
    private final Set<Coordinate> serving = ConcurrentHashMap.newKeySet();
    private final Set<Coordinate> all;

    FixedSiteTally(GivenSites fixed, boolean isNearest) {
        this.isNearest = isNearest;
        this.fixed = fixed;
        all = new HashSet<>(new PointList(fixed.xy()));
    }

    /** Fixed sites are recognised by their coordinates, because one may also be among the scored sites. */
    void add(Solution solution) {
        if (all.isEmpty()) {
            return;
        }
        List<Coordinate> sites = solution.allSites();
        List<Load> loads = solution.assignment().loads();
        Optional<MappedRegion> region = solution.problem().allowed().wholeRegion();
        for (int index = 0; index < sites.size(); index++) {
            Coordinate site = sites.get(index);
            // Where demand needs several sites within reach, one that is nearest to none may still be of use.
            if (all.contains(site)
                    && (loads.get(index).weight() > 0
                            || solution.problem().rule().coverTimes() > 1)) {
                serving.add(site);
            }
            if (all.contains(site) && (region.isEmpty() || region.get().covers(site.x, site.y))) {
                inside.add(site);
            }
        }
    }

    List<Note> notes() {
        if (all.isEmpty()) {
            return List.of();
        }
        List<Note> notes = new ArrayList<>();
        String cause = isNearest ? "other sites are nearer to all" : "all demand goes elsewhere or is unserved";
        note(NoteCode.FIXED_OUTSIDE, inside, "lies", "lie", " outside the region, and may still serve it")
                .ifPresent(notes::add);
        note(NoteCode.FIXED_UNUSED, serving, "serves", "serve", " nothing, as " + cause)
                .ifPresent(notes::add);
        return notes;
    }

    /** A note that names the fixed sites that are not in {@code exempt}; empty if all are. */
    private Optional<Note> note(NoteCode code, Set<Coordinate> exempt, String singular, String plural, String rest) {
        List<Coordinate> sites = new PointList(fixed.xy());
        List<Integer> rows = IntStream.range(0, sites.size())
                .filter(row -> !exempt.contains(sites.get(row)))
                .boxed()
                .toList();
        if (rows.isEmpty()) {
            return Optional.empty();
        }
        Layer layer = fixed.layer();
        String names = ShortfallNotes.firstFew(rows, NAMED, row -> RowNames.of(layer, row));
        return Optional.of(code.note(
                        (rows.size() == 1 ? "{} fixed site " + singular : "{} fixed sites " + plural) + rest + ": {}",
                        rows.size(),
                        names)
                .at(layer.source()));
    }
}
