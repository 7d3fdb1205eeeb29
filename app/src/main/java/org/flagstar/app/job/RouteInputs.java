package org.flagstar.app.job;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.demand.PointLayerDemand;
import org.flagstar.gis.internal.format.csv.CostPairs;
import org.flagstar.gis.internal.sites.NamedRows;
import org.flagstar.gis.internal.sites.SiteList;
import org.flagstar.gis.internal.solve.LayerJob;
import org.flagstar.gis.internal.travel.TableTravel;
import org.flagstar.placement.Note;
import org.jspecify.annotations.Nullable;

/** The candidates and the distances of a job, with their files still to be read. */
public record RouteInputs(
        @Nullable InputFile candidates,
        @Nullable String candidateId,
        @Nullable String demandId,
        @Nullable InputFile costs,
        List<String> costColumns,
        @Nullable RoadInput roads) {
    static RouteInputs of(Settings settings) throws UsageException {
        return new RouteInputs(
                settings.file(RouteOptions.CANDIDATES),
                settings.text(RouteOptions.CANDIDATE_ID),
                settings.text(RouteOptions.DEMAND_ID),
                settings.file(RouteOptions.COSTS),
                columnsOf(settings.value(RouteOptions.COST_COLUMNS)),
                RoadInput.of(settings));
    }

    private static List<String> columnsOf(@Nullable Argument given) throws UsageException {
        if (given == null) {
            return CostPairs.USUAL_COLUMNS;
        }
        List<String> names =
                Arrays.stream(given.text().split(",", -1)).map(String::strip).toList();
        if (names.size() != 3 || Set.copyOf(names).size() != 3) {
            throw given.mustBe("three different names, as in TargetID,InputID,Distance");
        }
        return names;
    }

    Stream<InputFile> files() {
        return Stream.of(candidates, costs, roads == null ? null : roads.file()).filter(Objects::nonNull);
    }

    /** The columns by which a file of sites may do without coordinates. */
    List<String> siteKeys() {
        return candidates == null && costs == null
                ? List.of()
                : Stream.of(candidateId, NamedRows.USUAL_COLUMN, SiteList.NAME.name())
                        .filter(Objects::nonNull)
                        .toList();
    }

    /** The same for the demand, given its columns of weights and of loads. */
    List<String> demandKeys(@Nullable String weight, @Nullable String load) {
        return costs == null
                ? List.of()
                : Stream.of(demandId, NamedRows.USUAL_COLUMN, weight, load)
                        .filter(Objects::nonNull)
                        .toList();
    }

    /**
     * Gives a job its candidates and its travel. A table of costs stands in for a file that is not given.
     *
     * @param allDemand the demand's layer before any condition, if it has one
     */
    LayerJob addTo(LayerJob job, @Nullable Layer allDemand, @Nullable Charset encoding, Consumer<Note> notes)
            throws InputException {
        if (allDemand != null && demandId != null) {
            allDemand.fieldIndex(demandId);
        }
        LayerJob listed = candidates == null
                ? job
                : job.withCandidates(new NamedRows(
                        candidates.readPoints(costs == null ? List.of() : siteKeys(), encoding, notes), candidateId));
        if (costs == null) {
            return roads == null ? listed : listed.withTravel(roads.read());
        }
        CostPairs pairs = costs.readCosts(costColumns, encoding, notes);
        if (candidates == null) {
            listed = listed.withCandidates(TableTravel.sitesOf(pairs, candidateId));
        }
        Layer all = allDemand != null ? allDemand : TableTravel.demandOf(pairs);
        if (allDemand == null) {
            listed = listed.withSources(job.region(), new PointLayerDemand(all, null));
        }
        NamedRows served = new NamedRows(listed.demand().layer().orElseThrow(), demandId);
        return listed.withTravel(new TableTravel(pairs, served, new NamedRows(all, demandId)));
    }
}
