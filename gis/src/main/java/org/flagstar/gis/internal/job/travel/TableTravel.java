package org.flagstar.gis.internal.job.travel;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.flagstar.gis.CostUnit;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.format.csv.CostPairs;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.NamedRows;
import org.flagstar.gis.internal.text.NameJoin;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.model.Distance;
import org.jspecify.annotations.Nullable;

/**
 * Costs from a table, joined by name to the rows of the demand and to the sites.
 *
 * @param demand the rows that are served
 * @param allDemand the same before any were left out by a filter on attributes; the table may name those too
 * @param unit that of the costs; null if it is not known
 */
public record TableTravel(
        CostPairs pairs,
        NamedRows demand,
        NamedRows allDemand,
        @Nullable CostUnit unit) implements Travel.Tabulated {
    @Override
    public Tabulated withUnit(CostUnit other) {
        return new TableTravel(pairs, demand, allDemand, other);
    }

    @Override
    public Distance distanceFor(Endpoints ends, Consumer<Note> notes) throws InputException {
        List<String> served = demand.distinctNames();
        List<String> sites = ends.sites().names();
        JoinedCosts table = new JoinedCosts(
                pairs,
                pointsAmong(served),
                join(pairs.sites(), sites, ends.sites().rows(), NoteCode.UNKNOWN_SITE));
        if (CostSides.areFromTable(ends.sites().rows())) {
            CostDoubts.raiseSimilarNames(pairs, pairs.sites(), pairs.demand(), notes);
        }
        if (CostSides.areFromTable(demand)) {
            CostDoubts.raiseSimilarNames(pairs, pairs.demand(), pairs.sites(), notes);
        }
        Optional.ofNullable(pairs.markDoubt()).ifPresent(notes);
        CostDoubts.raiseStandIn(table, notes);
        int[] ownSites = SamePlaces.withoutCost(table, served, ends);
        noteMissingCosts(table, ownSites, served, notes);
        requireCostsFor(
                IntStream.concat(
                        Arrays.stream(table.sites()), Arrays.stream(ownSites).filter(site -> site >= 0)),
                ends,
                notes);
        return CostEntries.tabulate(ends.straight(), table, ownSites, sites.size());
    }

    /** The index among the served points of each of the table's demand names; -1 for one that a filter left out. */
    private int[] pointsAmong(List<String> served) throws InputException {
        Map<String, Integer> indices = new HashMap<>();
        served.forEach(name -> indices.put(name, indices.size()));
        List<String> all = allDemand.names();
        return Arrays.stream(join(pairs.demand(), all, allDemand, NoteCode.UNKNOWN_DEMAND))
                .map(row -> indices.getOrDefault(all.get(row), -1))
                .toArray();
    }

    /**
     * Gives the index in {@code known} of each of a side's names, and refuses any that is not there.
     *
     * @param file where the known names come from, for the message
     */
    private int[] join(CostPairs.Side side, List<String> known, NamedRows file, NoteCode refusal)
            throws InputException {
        int[] found = NameJoin.find(side.texts(), known);
        List<CostPairs.Name> unknown = IntStream.range(0, found.length)
                .filter(name -> found[name] < 0)
                .mapToObj(side.names()::get)
                .toList();
        if (!unknown.isEmpty()) {
            String firstUnknown = unknown.get(0).text();
            List<String> alike = Words.closestFirst(known, firstUnknown);
            throw new InputException(
                    pairs.placeOf(unknown.get(0).line()),
                    refusal.note(
                            "{}{} " + (unknown.size() == 1 ? "is" : "are") + " not among {}, such as {};"
                                    + " names must match as text, or be taken from another column",
                            Words.quote(firstUnknown),
                            Words.andMore(unknown.size()),
                            file.describe().replaceFirst("^the column", "the names in the column"),
                            Words.list(alike.subList(0, Math.min(2, alike.size())))));
        }
        return found;
    }

    /** Says what became of the costs that the table lacks. */
    private void noteMissingCosts(JoinedCosts table, int[] ownSites, List<String> served, Consumer<Note> notes) {
        IntSummaryStatistics own = IntStream.range(0, ownSites.length)
                .filter(point -> ownSites[point] >= 0)
                .summaryStatistics();
        if (own.getCount() > 0) {
            notes.accept(NoteCode.COSTS_ASSUMED
                    .note(
                            "a place's cost to itself is taken as 0 for {}{}",
                            Words.quote(served.get(own.getMin())),
                            Words.andMore(own.getCount()))
                    .at(pairs.source()));
        }
        IntSummaryStatistics empty = IntStream.range(0, table.size())
                .filter(pair -> Double.isInfinite(table.cost(pair))
                        && table.point(pair) >= 0
                        && ownSites[table.point(pair)] != table.site(pair))
                .summaryStatistics();
        if (empty.getCount() > 0) {
            notes.accept(NoteCode.UNREACHABLE
                    .note("has no cost{}, so such a pair has no way between them", Words.likeMore(empty.getCount()))
                    .at(table.placeOf(empty.getMin())));
        }
    }

    /**
     * Refuses a fixed site or a competitor that is in no row of the table, as its name is probably misspelt. Such a
     * candidate only gets a note.
     */
    private void requireCostsFor(IntStream numbers, Endpoints ends, Consumer<Note> notes) throws InputException {
        BitSet named = new BitSet();
        numbers.forEach(named::set);
        List<String> names = ends.sites().names();
        for (GivenSites file : List.of(ends.fixed(), ends.sites().competitors())) {
            for (int row = 0; row < file.count(); row++) {
                int number = file.sites().number(row);
                if (!named.get(number)) {
                    throw new InputException(
                            TableRows.placeOf(
                                    file.layer(), file.layer().features().get(row)),
                            NoteCode.UNJOINED.note(
                                    "{} is in no row of {}", Words.quote(names.get(number)), pairs.source()));
                }
            }
        }
        int idle = names.size() - named.cardinality();
        if (idle > 0) {
            notes.accept(NoteCode.UNREACHABLE
                    .note(
                            "{}{} " + (idle == 1 ? "is" : "are") + " in no row of {}, and can serve nothing",
                            Words.quote(names.get(named.nextClearBit(0))),
                            Words.andMore(idle),
                            pairs.source())
                    .at(ends.sites().rows().layer().source()));
        }
    }
}
