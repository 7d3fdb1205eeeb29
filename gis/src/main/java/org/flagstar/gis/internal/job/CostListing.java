package org.flagstar.gis.internal.job;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.format.csv.CostCsv;
import org.flagstar.gis.internal.format.csv.Provenance;
import org.flagstar.gis.internal.job.demand.PreparedDemand;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.NamedRows;
import org.flagstar.gis.internal.job.travel.KeyColumns;
import org.flagstar.gis.internal.layer.FileLimits;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.gis.internal.text.NameJoin;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.model.AllCosts;
import org.flagstar.placement.internal.model.Sites;
import org.locationtech.jts.geom.Polygonal;

/**
 * The costs between a job's demand and its sites, in the unit of its output, for writing as a table. Whatever would keep
 * the same job from reading that table is refused when the listing is made. Immutable.
 */
public final class CostListing {
    /** So many costs are held at once. More take more memory, and fewer join the demand to the roads more often. */
    private static final int BLOCK_COSTS = 1 << 21;

    private final JobContext context;
    private final Layer rows;
    private final double[] sites;
    private final CostCsv table;

    CostListing(JobContext context, NamedRows demand, GivenSites scored) throws InputException {
        this.context = context;
        rows = context.demand().rows().orElseThrow();
        List<String> served = new NamedRows(rows, demand.idColumn()).names();
        requireJoinable(served, demand.withUnlocated(), NoteCode.UNKNOWN_DEMAND);
        if (context.hasCandidates()) {
            requireJoinable(context.sites().names(), context.sites().rows(), NoteCode.UNKNOWN_SITE);
        }
        CostedSites listed = new CostedSites(context.sites(), context.fixed(), scored);
        sites = listed.xy();
        table = new CostCsv(listed.names(), served, demand.layer());
        if (table.maxBytes() > FileLimits.BYTES) {
            throw new InputException(NoteCode.OVER_LIMIT.note(
                    "a table of {} costs may take {} MB, and only {} MB can be read; take fewer sites, less demand or shorter names",
                    String.format(Locale.ROOT, "%,d", table.pairCount()),
                    table.maxBytes() / 1_000_000 + 1,
                    FileLimits.BYTES / 1_000_000));
        }
    }

    /** Refuses names of a file's rows that would not each lead back to their row. */
    private static void requireJoinable(List<String> names, NamedRows file, NoteCode refusal) throws InputException {
        Set<String> keys = new HashSet<>();
        for (String name : file.distinctNames()) {
            if (!keys.add(NameJoin.keyOf(name))) {
                throw new InputException(
                        file.layer().source(),
                        refusal.note(
                                "{} is the same name as an earlier row's in a table of costs; give each row its own, or choose another column",
                                Words.quote(name)));
            }
        }
        KeyColumns.requireOneReading(
                names, new NamedRows(Provenance.unfiltered(file.layer()), file.idColumn()), refusal);
    }

    /**
     * Writes the table as CSV.
     *
     * @param notes is told what a reader of the table must know
     */
    public void write(OutputStream out, Consumer<Note> notes) throws IOException {
        table.write(new Blocks(context.demand().modelPoints().xy()), out, notes);
        if (rows.features().get(0).geometry().orElse(null) instanceof Polygonal) {
            notes.accept(NoteCode.AT_CENTRES.note("a polygon's cost is "
                    + (context.demand().modelPoints().weights().length
                                    > rows.features().size()
                            ? "its mean"
                            : "that from its middle")
                    + ", and with the table it goes wholly to one site"));
        }
        context.unitSymbol()
                .ifPresent(unit -> notes.accept(NoteCode.WRITTEN_COSTS.note(
                        "has {} costs in {}; to read them, state that unit",
                        String.format(Locale.ROOT, "%,d", table.pairCount()),
                        unit)));
    }

    /** Computes the costs for a block of sites at a time. */
    private final class Blocks implements CostCsv.Costs {
        private final double[] points;
        private double[][] block = new double[0][];
        private int first;

        Blocks(double[] points) {
            this.points = points;
        }

        @Override
        public double[] of(int site) {
            if (site >= first + block.length) {
                first = site;
                fill(Math.min(sites.length / 2 - site, Math.max(1, BLOCK_COSTS / (points.length / 2))));
            }
            return block[site - first];
        }

        private void fill(int count) {
            AllCosts all = context.costs()
                    .allCosts(points, Sites.at(Arrays.copyOfRange(sites, 2 * first, 2 * (first + count))));
            // Dividing by 1000 turns 9 m into the double nearest to 0.009 km, which multiplying by 0.001 does not.
            double perOutputUnit = 1 / context.outputScale();
            PreparedDemand demand = context.demand();
            block = new double[count][rows.features().size()];
            double[][] reached = new double[count][rows.features().size()];
            double[] costs = new double[count];
            for (int point = 0; point < points.length / 2; point++) {
                all.fill(point, costs);
                int row = demand.rowOf(point);
                for (int site = 0; site < count; site++) {
                    if (Double.isFinite(costs[site])) {
                        block[site][row] += demand.shareOf(point) * costs[site];
                        reached[site][row] += demand.shareOf(point);
                    }
                }
            }
            // A polygon's cost is the mean over the part of it that has a way to the site.
            for (int site = 0; site < count; site++) {
                double[] sums = block[site];
                double[] shares = reached[site];
                Arrays.setAll(
                        sums,
                        row -> shares[row] > 0 ? sums[row] / shares[row] / perOutputUnit : Double.POSITIVE_INFINITY);
            }
        }
    }
}
