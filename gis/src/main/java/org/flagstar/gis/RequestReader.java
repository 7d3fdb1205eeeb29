package org.flagstar.gis;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.flagstar.gis.internal.format.csv.CostColumns;
import org.flagstar.gis.internal.format.csv.CostPairs;
import org.flagstar.gis.internal.job.LayerJob;
import org.flagstar.gis.internal.job.demand.DemandSource;
import org.flagstar.gis.internal.job.demand.UniformDemand;
import org.flagstar.gis.internal.job.demand.WeightOptions;
import org.flagstar.gis.internal.job.sites.NamedRows;
import org.flagstar.gis.internal.job.sites.RegionSource;
import org.flagstar.gis.internal.job.sites.SiteList;
import org.flagstar.gis.internal.layer.GeometryKind;
import org.flagstar.gis.internal.result.RunResults;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.model.Choice;
import org.jspecify.annotations.Nullable;

/**
 * Reads the files of a {@link LayerRequest} as the command does. Unlike {@link LayerReader}, it knows what each file is
 * for: it tells a raster of demand from points or polygons, lets files do without coordinates where a table of
 * costs names their rows, and makes sites of polygons.
 *
 * <pre>{@code
 * LayerRequest request = RequestReader.create()
 *         .withDemand(InputFile.of(Path.of("towns.csv")).where("state", "Ohio"))
 *         .withWeight("people")
 *         .withCandidates(InputFile.of(Path.of("lots.gpkg")))
 *         .read(System.err::println);
 * }</pre>
 *
 * <p>Immutable.
 */
public final class RequestReader {
    /** Filled in before a reader is made of it, and never changed afterwards. */
    private static final class Files implements Cloneable {
        RegionSource area = new RegionSource.Everywhere();

        @Nullable
        InputFile region;

        @Nullable
        InputFile demand;

        @Nullable
        InputFile fixed;

        @Nullable
        InputFile candidates;

        @Nullable
        InputFile competitors;

        @Nullable
        InputFile excluded;

        @Nullable
        InputFile costs;

        @Nullable
        String weight;

        @Nullable
        String load;

        @Nullable
        String candidateId;

        @Nullable
        String demandId;

        @Nullable
        Crs crs;

        List<String> costColumns = List.of();
        boolean writesCosts;

        Files copy() {
            try {
                return (Files) super.clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    private final Files files;

    private RequestReader(Files files) {
        this.files = files;
    }

    private RequestReader with(Consumer<Files> change) {
        Files changed = files.copy();
        change.accept(changed);
        return new RequestReader(changed);
    }

    /** A reader that needs a region, a demand or a table of costs before it can read. */
    public static RequestReader create() {
        return new RequestReader(new Files());
    }

    /** A reader for {@link LayerRequest#rectangle}, which may still have files of fixed sites and of candidates. */
    public static RequestReader rectangle(double width, double height) {
        Files files = new Files();
        files.area = new RegionSource.Rectangle(width, height);
        return new RequestReader(files);
    }

    /** Polygons that the sites must be in. Without a demand, they are also what is served. */
    public RequestReader withRegion(InputFile polygons) {
        return with(next -> next.region = polygons);
    }

    /** What is served: points, polygons or a GeoTIFF. */
    public RequestReader withDemand(InputFile demand) {
        return with(next -> next.demand = demand);
    }

    /**
     * The column of weights, in the demand or, without a file of that, in the table of costs. Without one, every row
     * weighs 1.
     */
    public RequestReader withWeight(String column) {
        return with(next -> next.weight = column);
    }

    /** As {@link LayerRequest#withLoad}. */
    public RequestReader withLoad(String column) {
        return with(next -> next.load = column);
    }

    /**
     * The demand's column of the names that a table of costs uses. By default it is {@code id}, or else the row's
     * number.
     */
    public RequestReader withDemandId(String column) {
        return with(next -> next.demandId = column);
    }

    /** As {@link LayerRequest#withFixed}. Among candidates, a list of their names will do. */
    public RequestReader withFixed(InputFile sites) {
        return with(next -> next.fixed = sites);
    }

    /** As {@link LayerRequest#withCompetitors}. With a table of costs, a list of their names will do. */
    public RequestReader withCompetitors(InputFile sites) {
        return with(next -> next.competitors = sites);
    }

    /** As {@link LayerRequest#withExcluded}. */
    public RequestReader withExcluded(InputFile polygons) {
        return with(next -> next.excluded = polygons);
    }

    /** As {@link LayerRequest#withCandidates}. */
    public RequestReader withCandidates(InputFile points) {
        return with(next -> next.candidates = points);
    }

    /** As {@link #withDemandId}, for the candidates. */
    public RequestReader withCandidateId(String column) {
        return with(next -> next.candidateId = column);
    }

    /**
     * A table with the cost of each pair of a site and a demand, as text, in a workbook or in a GIS layer. It has a row
     * for each pair, or is a matrix whose rows are the demand unless the other files' names say otherwise. Its names
     * stand in for a file of candidates or of demand that is not given. {@link LayerRequest#withCostUnit} states its
     * unit.
     */
    public RequestReader withCosts(InputFile table) {
        return with(next -> next.costs = table);
    }

    /**
     * Names the columns of a table with a row for each pair, if they are neither {@code site}, {@code demand} and
     * {@code cost} nor those of a well-known routing program.
     */
    public RequestReader withCostColumns(String site, String demand, String cost) {
        List<String> columns = List.of(site, demand, cost);
        Ranges.whole("number of different columns", Set.copyOf(columns).size(), 3, 3);
        return with(next -> next.costColumns = columns);
    }

    /**
     * Reads the rows' keys as a table of costs would have them read, such as the {@code fid} of a GeoPackage, so that a
     * {@link CostWriter} can name the rows by them, or see that they would be mistaken for the rows' numbers.
     */
    public RequestReader forWritingCosts() {
        return with(next -> next.writesCosts = true);
    }

    /** As {@link LayerRequest#withCrs}. A file whose own system cannot be read is then taken all the same. */
    public RequestReader withCrs(Crs crs) {
        return with(next -> next.crs = crs);
    }

    /**
     * Reads the files, and makes a request with default settings of them.
     *
     * @param notes is told what was assumed or passed over
     * @throws InputException if a file cannot be read, or there is nothing to serve
     */
    public LayerRequest read(Consumer<Note> notes) throws InputException {
        // The request decides on doubts, as it has yet to be told which are accepted.
        List<Note> doubts = new ArrayList<>();
        LayerJob job = readFiles(note -> {
            if (note.doubt().isPresent()) {
                doubts.add(note);
            } else {
                notes.accept(note);
            }
        });
        return new LayerRequest(job.withDoubts(job.doubts().withPending(doubts)));
    }

    private LayerJob readFiles(Consumer<Note> notes) throws InputException {
        boolean isRaster = files.demand != null && files.demand.isRaster();
        check(isRaster);
        RegionSource area = files.region == null
                ? files.area
                : new RegionSource.Union(files.region.select(
                        files.region.read(files.crs, GeometryKind.POLYGONS, List.of(), notes), notes));
        InputFile file = files.demand;
        DemandSource demand = UniformDemand.INSTANCE;
        // A table of costs may name rows that a condition leaves out.
        Layer allDemand = null;
        if (file != null && isRaster) {
            demand = file.readRaster(files.crs, notes);
        } else if (file != null) {
            allDemand = file.readDemand(
                    files.crs,
                    keysIf(
                            hasCostTable(),
                            files.demandId,
                            NamedRows.USUAL_COLUMN,
                            files.weight,
                            files.load,
                            fidUnless(files.demandId)),
                    notes);
            demand = DemandSource.of(file.select(allDemand, notes), files.weight);
        } else if (files.costs == null && area.referenceLayer().isEmpty()) {
            throw new InputException(NoteCode.NEEDS.note("a request needs a region, a demand or a table of costs"));
        }
        LayerJob job = LayerJob.of(area, demand)
                .withWeightOptions(WeightOptions.AS_GIVEN.withLoad(files.load))
                .withCrs(files.crs)
                .withFixed(files.fixed == null ? null : readSites(files.fixed, notes));
        if (files.competitors != null) {
            job = job.withSites(job.sites().withCompetitors(readSites(files.competitors, notes)));
        }
        if (files.excluded != null) {
            job = job.withLimits(job.sites()
                    .limits()
                    .withExcluded(files.excluded.read(files.crs, GeometryKind.POLYGONS, List.of(), notes)));
        }
        if (allDemand != null && files.demandId != null) {
            // This refuses a column that is not there, although only a table of costs would use it.
            allDemand.fieldIndex(files.demandId);
        }
        if (files.candidates != null) {
            job = job.withCandidates(new NamedRows(
                    files.candidates.readPoints(hasCostTable() ? siteKeys() : List.of(), notes), files.candidateId));
        }
        if (files.costs == null) {
            return job;
        }
        List<String> attributes = keysIf(allDemand == null, files.weight, files.load).stream()
                .distinct()
                .toList();
        CostPairs table = files.costs.readCosts(new CostColumns(files.costColumns, attributes), notes);
        return job.withCostTable(table, files.candidateId, files.demandId, allDemand, files.weight, notes);
    }

    /** Reads sites for {@link LayerRequest#score}. Among candidates, a list of their names will do. */
    public Layer readSites(InputFile file, Consumer<Note> notes) throws InputException {
        return RunResults.requireSingleRun(file.readPoints(siteKeys(), notes));
    }

    /** Refuses a setting that no file would use, such as a column of weights without a demand. */
    private void check(boolean isRaster) throws InputException {
        Map<Choice, Boolean> isChosen = new EnumMap<>(Choice.class);
        isChosen.put(Choice.DEMAND, files.demand != null);
        isChosen.put(Choice.RASTER, isRaster);
        isChosen.put(Choice.CANDIDATES, files.candidates != null);
        isChosen.put(Choice.COSTS, files.costs != null);
        isChosen.put(Choice.WEIGHT, files.weight != null);
        isChosen.put(Choice.DEMAND_ID, files.demandId != null);
        isChosen.put(Choice.CANDIDATE_ID, files.candidateId != null);
        isChosen.put(Choice.COST_COLUMNS, !files.costColumns.isEmpty());
        isChosen.values().removeIf(chosen -> !chosen);
        LayerJob.check(isChosen.keySet());
    }

    private List<String> siteKeys() {
        return keysIf(
                files.candidates != null || files.costs != null,
                files.candidateId,
                NamedRows.USUAL_COLUMN,
                SiteList.NAME.name(),
                fidUnless(files.candidateId));
    }

    /** A table of costs may know rows by their {@code fid}, if no column is named for that. */
    private @Nullable String fidUnless(@Nullable String idColumn) {
        return hasCostTable() && idColumn == null ? NamedRows.FID : null;
    }

    /** Whether a table of costs is read or written. */
    private boolean hasCostTable() {
        return files.costs != null || files.writesCosts;
    }

    /** The columns that let a file do without coordinates, if its rows can be known by their names. */
    private static List<String> keysIf(boolean isByName, @Nullable String... columns) {
        return isByName ? Stream.of(columns).filter(Objects::nonNull).toList() : List.of();
    }
}
