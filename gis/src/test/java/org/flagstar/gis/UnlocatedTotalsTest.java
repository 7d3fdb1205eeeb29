package org.flagstar.gis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import org.flagstar.placement.Doubt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Totals among rows without coordinates, among polygons, and beside conditions and formulas. */
class UnlocatedTotalsTest extends TableFixture {
    private static final String TOWNS = "n,x,y,w/a,1,2,120/b,5,3,45/c,4,9,76/";
    private static final String LOTS =
            "n;wkt;w/a;POLYGON ((0 0, 1 0, 1 1));2.000/b;POLYGON ((2 0, 3 0, 3 1));41/Total;POLYGON ((0 0, 3 0, 3 1));2.041";

    @ParameterizedTest
    @ValueSource(
            strings = {
                TOWNS + "Somme,,,9",
                TOWNS + "Lost,,,9/Total,,,250/Average,,,62.5/Max,,,120/Source: census",
                TOWNS + "Lost,,,9/2020 Total,,,250",
                "n,x,y,w/a,1,2,120/Total,,,9/b,5,3,45/c,4,9,76",
                "n,x,y,w,rating/a,1,2,120,Good/b,5,3,121,Poor/c,,,9,Average",
                "id,x,y,w,n/1,1,2,120,a/2,5,3,121,b/3,,,9,"
            })
    void aPlaceThatWasNotFoundIsUnserved(String lines) throws IOException {
        LayerResult result = request(table(lines)).score(points(InputFile.of(save("site.csv", "1,2"))));

        assertThat(result.score().weight()).isEqualTo(241);
        assertThat(result.unservedWeight()).isEqualTo(9);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n,x,y,w/a,1,2,120/b,5,3,45/North,,,165/c,4,9,70/d,4,7,6/South,,,76",
                "n,x,y,w/England,,,241/North,,,165/a,1,2,120/b,5,3,45/South,,,76/c,4,9,70/d,4,7,6",
                TOWNS + "North,,,196/South,,,45",
                TOWNS + "Lost,,,9/All,,,241",
                "n,x,y,w/a,1,2,120/b,5,3,45/North Total,,,140/c,4,9,76/South Total,,,70"
            })
    void aSumThatWouldPassForUnservedDemandIsDoubted(String lines) throws IOException {
        assertDoubted(table(lines), Doubt.TOTALS_ROW, "seems to sum up other rows");
        assertThat(weightOf(request(table(lines)).accepting(Doubt.TOTALS_ROW))).isEqualTo(241);
    }

    @Test
    void aLastRowWithAPlaceOfItsOwnNeedsNumbersToBeATotal() throws IOException {
        assertThat(points(table("n,x,y/Esso,1,2/Shell,5,3/Total,4,9")).features())
                .hasSize(3);
        assertThat(weightOf(table("n,x,y,w,rating/a,1,2,10,Good/b,5,3,20,Poor/c,4,9,30,Average")))
                .isEqualTo(60);
        assertDoubted(table(TOWNS + "Total,3,4,400"), Doubt.TOTALS_ROW, "is named as a total");
    }

    @Test
    void polygonsLoseTheirTotalsAndKeepTheirDecimalMark() throws IOException {
        InputFile lots = table(LOTS).withDecimalMark(',');
        Layer sites = RequestReader.create().readSites(lots, note -> {});

        LayerResult result =
                LayerRequest.ofDemand(LayerReader.read(lots, note -> {}), "w").score(sites);

        assertThat(result.score().weight()).isCloseTo(2041, withinPercentage(1e-9));
        assertThat(result.codedNotes()).anyMatch(note -> note.message().contains("in, line 4: left out as a total"));
        assertThat(weightOf(lots)).isCloseTo(2041, withinPercentage(1e-9));
        assertThat(weightOf(LayerRequest.ofDemand(sites, "w"))).isEqualTo(2041);
    }

    @ParameterizedTest
    @CsvSource({"Closed,closed,only in case", "1.0,1,only in its decimals", "K\u0161ln,K\u00f6ln,wrong encoding"})
    void aConditionThatJustMissesIsRefused(String text, String value, String cause) throws IOException {
        InputFile file = table("k,x,y,w/open,1,2,120/" + text + ",5,3,45");

        assertThatThrownBy(() -> weightOf(file.whereNot("k", value))).hasMessageContainingAll("in, line 3", cause);
        assertThat(weightOf(file.whereNot("k", "sold"))).isEqualTo(165);
    }

    @ParameterizedTest
    @CsvSource({
        "b;;;=?;u,4 (w)",
        "b;=?;=?;=4;u,2 (x)",
        "=?;=?;=?;=?;=?,2 (x)",
        "b;=5;=3;=?;u,4 (w)",
        "b;=5;=3;=4;=?,5 (k)"
    })
    void aFormulaWithoutAResultIsRefusedWhereItIsUsed(String row, String column) throws IOException {
        InputFile file = workbook("n;x;y;w;k/a;=1;=2;=3;u/" + row).whereNot("k", "v");

        assertThatThrownBy(() -> weightOf(file))
                .hasMessageContaining("row 3, column " + column + ": the formula has no saved result");
    }

    @Test
    void butNotInAnotherColumnOrInATotal() throws IOException {
        assertThat(weightOf(workbook("n;x;y;w;k/a;=1;=2;=3;=?/b;=5;=3;=4;=?/Total;=?;=?;=?")))
                .isEqualTo(7);
    }
}
