package org.flagstar.gis.internal.job.travel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.format.csv.CostPairs;
import org.flagstar.gis.internal.job.sites.NamedRows;
import org.flagstar.gis.internal.text.NameJoin;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/**
 * Completes a table that has each pair of places only once, as a road atlas has, because its costs are the same both ways.
 * Its other half is absent, empty or filled with zeros.
 */
final class TriangularCosts {
    /** The share of a half's pairs that must have a cost. A sparser table may well be one of one-way trips. */
    private static final double LEAST_FILLED = 0.75;

    /** With no more places than this, two lists that both count from 1 may form a triangle by chance. */
    private static final int FEW_PLACES = 5;

    private final CostPairs pairs;

    /** The names of both sides together: the demand's, and then those that only the sites have. */
    private final List<CostPairs.Name> places;

    /** The index in {@link #places} of each site. */
    private final int[] placeOfSite;

    /** The {@linkplain #cell cells} off the diagonal that have a cost above 0. */
    private final BitSet given = new BitSet();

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
    }

    /** The whole table if this is half of one, and otherwise the same table. */
    static CostPairs completed(
            CostPairs pairs, @Nullable NamedRows sites, @Nullable NamedRows demand, Consumer<Note> notes)
            throws InputException {
        // The first place of a triangle may be on one side only, and the last on the other.
        if (Math.abs(pairs.sites().names().size() - pairs.demand().names().size()) > 1) {
            return pairs;
        }
        TriangularCosts half = new TriangularCosts(pairs);
        if (!half.isTriangle() || (half.mayBeChance() && areApart(sites, demand))) {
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

    private int cell(int site, int demand) {
        return site * places.size() + demand;
    }

    private boolean isTriangle() {
        long count = places.size();
        double least = LEAST_FILLED * count * (count - 1) / 2;
        int shorterSide =
                Math.min(pairs.sites().names().size(), pairs.demand().names().size());
        if (count < 3 || count > shorterSide + 1 || pairs.costs().length < least) {
            return false;
        }
        double[] own = new double[places.size()];
        for (PrimitiveIterator.OfInt all = positivePairs().iterator(); all.hasNext(); ) {
            int pair = all.nextInt();
            if (site(pair) == demand(pair)) {
                own[site(pair)] = pairs.costs()[pair];
            } else if (isTurned(pair)) {
                return false;
            } else {
                given.set(cell(site(pair), demand(pair)));
            }
        }
        // A zone may have a cost to itself. Then every zone has one, and it is less than most of the zone's others.
        long zones = Arrays.stream(own).filter(cost -> cost > 0).count();
        long dearer = positivePairs()
                .filter(pair -> pairs.costs()[pair] > Math.max(own[site(pair)], own[demand(pair)]))
                .count();
        return given.cardinality() >= least
                && (zones == 0 || (zones == count && dearer >= LEAST_FILLED * given.cardinality()));
    }

    /** A half that is filled with zeros never is. */
    private boolean mayBeChance() {
        return places.size() <= FEW_PLACES
                && IntStream.range(0, pairs.costs().length)
                        .noneMatch(pair -> pairs.costs()[pair] == 0 && isTurned(pair));
    }

    /** Whether the files show that the sites are not the demand, as no two rows of one name are at the same place. */
    private static boolean areApart(@Nullable NamedRows sites, @Nullable NamedRows demand) throws InputException {
        if (sites == null
                || demand == null
                || !sites.layer().crs().equals(demand.layer().crs())) {
            return false;
        }
        int[] namesakes = NameJoin.find(demand.names(), sites.names());
        Envelope extent = new Envelope();
        DoubleSummaryStatistics gaps = new DoubleSummaryStatistics();
        for (int row = 0; row < namesakes.length; row++) {
            Geometry point = demand.layer().features().get(row).geometry().orElse(null);
            if (point != null && namesakes[row] >= 0) {
                extent.expandToInclude(point.getEnvelopeInternal());
                sites.layer()
                        .features()
                        .get(namesakes[row])
                        .geometry()
                        .ifPresent(site -> gaps.accept(site.distance(point)));
            }
        }
        return gaps.getCount() > 0 && gaps.getMin() > SamePlaces.SAME_POINT * extent.maxExtent();
    }

    /** Whether the table has a cost for the way back. */
    private boolean isTurned(int pair) {
        return given.get(cell(/* site= */ demand(pair), /* demand= */ site(pair)));
    }

    private CostPairs mirrored() {
        // Two places that are in neither half are 0 apart or have no way, and keep what the table says.
        int[] kept = IntStream.range(0, pairs.costs().length)
                .filter(pair -> !isTurned(pair))
                .toArray();
        int[] turned = Arrays.stream(kept)
                .filter(pair -> given.get(cell(site(pair), demand(pair))))
                .toArray();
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
