package org.flagstar.gis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Objective;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

class GroupsAndColumnsTest {
    private static final GeometryFactory FACTORY = new GeometryFactory();
    private static final List<Field> FIELDS = List.of(new Field("w", Field.Type.REAL), new Field("g", Field.Type.TEXT));

    private static Feature row(int number, double weight, @Nullable String group, @Nullable Geometry place) {
        return Feature.of(number, Arrays.<@Nullable Object>asList(weight, group), place);
    }

    /** Points along a line, where the nth weighs n and is n from the origin of {@link #sitesAt}. */
    private static LayerRequest groupedAs(@Nullable String... groups) {
        List<Feature> rows = IntStream.rangeClosed(1, groups.length)
                .mapToObj(n -> row(n, n, groups[n - 1], pointAt(n)))
                .toList();
        return LayerRequest.ofDemand(Layer.of("rows", null, FIELDS, rows), "w").groupedBy("g");
    }

    private static Geometry pointAt(double x) {
        return FACTORY.createPoint(new Coordinate(1000 + x, 1000));
    }

    private static Layer sitesAt(double... xs) {
        return Layer.of(
                "sites",
                null,
                List.of(),
                IntStream.range(0, xs.length)
                        .mapToObj(at -> Feature.of(at + 1, List.of(), pointAt(xs[at])))
                        .toList());
    }

    private static List<@Nullable Object> column(Layer layer, String name) throws InputException {
        int field = layer.fieldIndex(name);
        return layer.features().stream()
                .<@Nullable Object>map(row -> row.values().get(field))
                .toList();
    }

    @Test
    void valuesAreGroupedAsPeopleSaveThemAndComeInAFixedOrder() throws InputException {
        LayerResult result = groupedAs("Ward 10", "1.0", null, " 1 ", "10", "Ward  2", "2,0", "", "01")
                .withFixed(sitesAt(0))
                .withReach(2)
                .score(sitesAt(4));
        List<Group> groups = result.groups();
        assertThat(groups).extracting(Group::name).containsExactly("1", "01", "2", "10", "Ward 2", "Ward 10", "");
        assertThat(groups).extracting(Group::weight).containsExactly(6.0, 9.0, 7.0, 5.0, 6.0, 1.0, 11.0);
        assertThat(groups.get(0).meanDistance()).hasValue(4.0 / 6);
        assertThat(groups.get(0).covered()).hasValue(1);
        assertThat(groups.get(0).today().orElseThrow().maxDistance()).hasValue(4);
        assertThat(groups.get(0).today().orElseThrow().covered()).hasValue(2.0 / 6);
        assertThat(result.json()).contains("\"groups\":[{\"name\":\"1\",\"weight\":6.0,");
        assertThat(ResultWriter.of(result).summary()).contains("Worst off of 7 groups by 'g' is '01'");
        assertThat(ResultWriter.of(result).table()).contains("\n(empty) ");
    }

    @Test
    void aMissingColumnIsRefusedAndTwoCasesAreDoubted() throws InputException {
        LayerRequest request = groupedAs("North", "north");
        assertThatThrownBy(() -> request.groupedBy("h").score(sitesAt(0))).hasMessageContaining("has no attribute 'h'");
        assertThatThrownBy(() -> request.score(sitesAt(0))).hasMessageContaining("makes two groups");
        assertThat(request.accepting(Doubt.SIMILAR_NAMES).score(sitesAt(0)).groups())
                .hasSize(2);
    }

    @Test
    void groupsOfPolygonsAddUpWithARowThatHasNone() throws InputException {
        Layer areas = Layer.of(
                "areas",
                null,
                FIELDS,
                List.of(
                        row(1, 30, "a", FACTORY.toGeometry(new Envelope(1000, 1003, 1000, 1004))),
                        row(2, 50, "b", FACTORY.toGeometry(new Envelope(1003, 1010, 1000, 1004))),
                        row(3, 20, "a", null)));
        LayerRequest request = LayerRequest.ofDemand(areas, "w").groupedBy("g").withReach(4);
        LayerResult result = request.withObjective(Objective.ATTENDANCE).score(sitesAt(0));
        List<Group> groups = result.groups();
        assertThat(groups.get(0).unservedWeight()).isEqualTo(20);
        assertThat(groups.get(0).maxDistance().orElseThrow()).isCloseTo(5, within(1e-9));
        assertThat(groups.stream()
                        .mapToDouble(
                                group -> group.weight() * group.attendance().orElseThrow())
                        .sum())
                .isCloseTo(100 * result.goalValue(), within(1e-9));
        // A cut-off that binds turns the polygons into points, which must keep their groups.
        List<Group> cutOff = request.withMaxDistance(5).score(sitesAt(0)).groups();
        assertThat(cutOff).extracting(Group::weight).containsExactly(50.0, 50.0);
        assertThat(cutOff.get(0).unservedWeight()).isEqualTo(20);
        assertThat(cutOff.get(1).unservedWeight()).isBetween(35.0, 45.0);
    }

    @Test
    void sitesHaveTheirFiguresLastAndTheyAreNotCopiedBack() throws InputException {
        LayerRequest request = groupedAs("a", "a", "b", "b");
        Layer sites = request.withObjective(Objective.COST)
                .withSiteCost(9)
                .withRate(2)
                .withReach(1)
                .withCapacity(20)
                .score(sitesAt(0, 4))
                .pointLayer();
        assertThat(sites.fields())
                .extracting(Field::name)
                .endsWith("max_distance", "covered", "utilisation", "site_cost", "travel_cost");
        assertThat(sites.features().get(0).values()).endsWith(1.0, 0.15, 9.0, 10.0);
        assertThat(request.withFixed(sites).score(sitesAt(2)).pointLayer().fields())
                .extracting(Field::name)
                .endsWith("max_distance");
    }

    @Test
    void rowsHaveTheirBackupAndTheirShare() throws InputException {
        LayerRequest request = groupedAs("a", "a", "b", "b");
        Layer backed = request.withReach(3)
                .withCoverTimes(2)
                .score(sitesAt(0, 4))
                .assignments()
                .orElseThrow()
                .layer();
        assertThat(column(backed, "second_distance")).containsExactly(3.0, 2.0, 3.0, 4.0);
        assertThat(column(backed, "covered")).containsExactly(true, true, true, false);
        LayerResult market = request.withObjective(Objective.MARKET)
                .withCompetitors(sitesAt(4))
                .score(sitesAt(0));
        assertThat(column(market.assignments().orElseThrow().layer(), "market_share"))
                .containsExactly(0.9, 0.5, 0.1, 0.0);
        assertThat(column(market.pointLayer(), "weight_won")).containsExactly(2.2);
    }
}
