package org.flagstar.gis.internal.job.travel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.flagstar.gis.internal.format.csv.CostPairs;
import org.flagstar.gis.internal.text.NameJoin;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;

/**
 * Completes a table that has each pair of places only once, as a road atlas has, because its costs are the same both ways.
 * Its other half is absent, empty or filled with zeros.
 */
final class TriangularCosts {
    /** The share of a half's pairs that must have a cost. A sparser table may well be one of one-way trips. */
    private static final double LEAST_FILLED = 0.9;

    private final CostPairs pairs;

    /** The names of both sides together: the demand's, and then those that only the sites have. */
    private final List<CostPairs.Name> places;

    /** The index in {@link #places} of each site. */
    private final int[] placeOfSite;

    /** How much more often each place is the site of a cost than its demand. In a triangle, this puts the places in order. */
    private final int[] rank;

    private TriangularCosts(CostPairs pairs) {
        this.pairs = pairs;
        places = new ArrayList<>(pairs.demand().names());
        placeOfSite = NameJoin.find(pairs.sites().texts(), pairs.demand().texts());
        List<String> noValues = Collections.nCopies(pairs.demand().attributes().size(), "");
        for (int site = 0; site < placeOfSite.length; site++) {
            if (placeOfSite[site] < 0) {
                CostPairs.Name name = pairs.sites().names().get(site);
                placeOfSite[site] = places.size();
                places.add(new CostPairs.Name(name.text(), name.line(), noValues));
            }
        }
        rank = new int[places.size()];
    }

    /** The whole table if this is half of one, and otherwise the same table. */
    static CostPairs completed(CostPairs pairs, Consumer<Note> notes) {
        // The first place of a triangle may be on one side only, and the last on the other.
        if (Math.abs(pairs.sites().names().size() - pairs.demand().names().size()) > 1) {
            return pairs;
        }
        TriangularCosts half = new TriangularCosts(pairs);
        if (!half.isTriangle()) {
            return pairs;
        }
        notes.accept(NoteCode.COSTS_ASSUMED
                .note("has each pair of places only once, so its costs are taken to hold both ways")
                .at(pairs.source()));
        return half.mirrored();
    }

    private int site(int pair) {
        return placeOfSite[pairs.sites().numbers()[pair]];
    }

    private int demand(int pair) {
        return pairs.demand().numbers()[pair];
    }

    private IntStream positivePairs() {
        double[] costs = pairs.costs();
        return IntStream.range(0, costs.length).filter(pair -> costs[pair] > 0 && Double.isFinite(costs[pair]));
    }

    private boolean isTriangle() {
        long count = places.size();
        int shorterSide =
                Math.min(pairs.sites().names().size(), pairs.demand().names().size());
        if (count < 3 || count > shorterSide + 1 || positivePairs().anyMatch(pair -> site(pair) == demand(pair))) {
            return false;
        }
        positivePairs().forEach(pair -> {
            rank[site(pair)]++;
            rank[demand(pair)]--;
        });
        return positivePairs().allMatch(this::isInGivenHalf)
                && 2 * positivePairs().count() >= LEAST_FILLED * count * (count - 1);
    }

    private boolean isInGivenHalf(int pair) {
        return rank[site(pair)] > rank[demand(pair)];
    }

    private CostPairs mirrored() {
        // Two places of equal rank are in neither half. They are 0 apart or have no way, and keep what the table says.
        int[] kept = IntStream.range(0, pairs.costs().length)
                .filter(pair -> rank[site(pair)] >= rank[demand(pair)])
                .toArray();
        int[] turned = Arrays.stream(kept).filter(this::isInGivenHalf).toArray();
        int[] sites = IntStream.concat(
                        Arrays.stream(kept).map(this::site),
                        Arrays.stream(turned).map(this::demand))
                .toArray();
        int[] demand = IntStream.concat(
                        Arrays.stream(kept).map(this::demand),
                        Arrays.stream(turned).map(this::site))
                .toArray();
        int[] all = IntStream.concat(Arrays.stream(kept), Arrays.stream(turned)).toArray();
        return new CostPairs(
                pairs.source(),
                pairs.lineNoun(),
                CostPairs.Shape.STATED,
                pairs.sites().with(places, sites),
                pairs.demand().with(places, demand),
                Arrays.stream(all).mapToDouble(pair -> pairs.costs()[pair]).toArray(),
                Arrays.stream(all).map(pair -> pairs.lines()[pair]).toArray(),
                pairs.markDoubt());
    }
}
