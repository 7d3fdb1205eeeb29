package org.flagstar.gis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import org.flagstar.placement.Doubt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TotalsTest extends TableFixture {
    private static final String TOWNS = "n,x,y,w/a,1,2,120/b,5,3,45/c,4,9,76/";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Total,,,241", "Total,,,", "Gesamt,0,0,241", "TOTAL:,10,14,241",
                        "\u0418\u0442\u043e\u0433\u043e,3,4,241", "Total,3,4,250",
                "Total,-,-,241", "Total (3 towns),,,241", ",,,241", ",Total,,241", "Somme,3,4,241",
                        "Total,0,0,241/Average,0,0,80.3",
                "Mean,3.3333,4.6667,80.3", "Grand\u00a0Total,n.a.,n.a.,241"
            })
    void aFooterIsLeftOut(String footer) throws IOException {
        assertThat(weightOf(table(TOWNS + footer))).isEqualTo(241);
        assertThat(notes).singleElement().asString().startsWith("in, line 5: left out as a total");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n,x,y,w/Total,3,4,241/a,1,2,120/b,5,3,45/c,4,9,76",
                "id,x,y,n,w/1,1,2,a,120/2,5,3,b,45/3,4,9,c,76/4,3,4,Total,241",
                "n,x,y,w/a,1,2,120/b,5,3,45/North Total,,,165/c,4,9,76/South Total,,,76/Grand Total,,,241",
                "n,x,y,w/a,1,2,120/b,5,3,45/Subtotal,3,3,165/c,4,9,76/Subtotal,4,8,76",
                "n,x,y,w/Total North,2,2,165/a,1,2,120/b,5,3,45/Total South,4,8,76/c,4,9,70/d,4,7,6",
                "n,x,y,w/a,1,2,120/b,5,3,45/,,,165/c,4,9,70/d,4,7,6/,,,76",
                "wkt,w/POINT (1 2),120/POINT (5 3),45/POINT (4 9),76/Total,241"
            })
    void soIsAnyRowThatIsNamedAsTheSumThatItIs(String lines) throws IOException {
        assertThat(weightOf(table(lines))).isCloseTo(241, withinPercentage(1e-9));
        assertThat(notes).singleElement().asString().contains("left out as a total");
    }

    @Test
    void inEveryFormatAndRole() throws IOException {
        assertThat(weightOf(workbook("n;x;y;w/a;=1;=2;=1.5/b;=5;=3;=2/Summe;=0;=0;=3.5")))
                .isEqualTo(3.5);
        assertThat(weightOf(geoJson("a;120;1,2/Total;165;3,3/b;45;5,3"))).isEqualTo(165);
        assertThat(weightOf(geoJson("a;120;1,2/b;45;5,3/Total;165;"))).isEqualTo(165);
        assertThat(RequestReader.create()
                        .readSites(table(TOWNS + "Total,0,0,241"), note -> notes.add(note.message()))
                        .features())
                .hasSize(3);
        assertThat(notes).hasSize(4).allMatch(note -> note.contains("left out as a total"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        n,x,y,w/a,1,2,120/b,5,3,45/c,4,9,76/Total,3,4,60              | 301
        n,x,y,w/Total,0,0,60/a,1,2,120/b,5,3,45                       | 225
        n,x,y,w/a,1,2,4/b,5,3,4/Total,3,4,8/c,4,9,6/d,2,2,5/Total,7,7,3 | 30
        id,n,x,y,w/1,a,1,2,20/2,b,5,3,45/3,Total,3,4,30               | 95
        n,x,y,w/Aisne,1,2,53/Somme,5,3,57                             | 110
        """)
    void aPlaceOfThatNameCounts(String lines, double total) throws IOException {
        assertThat(weightOf(table(lines))).isEqualTo(total);
        assertThat(notes).singleElement().asString().contains("but counts as a place");
    }

    @Test
    void aCategoryCanBeChosenButIsDoubtedBesideItsParts() throws IOException {
        InputFile file = table("sex,x,y,w/M,1,2,30/F,1,2,32/Total,1,2,62/M,5,3,11/F,5,3,12/Total,5,3,23");
        assertThat(weightOf(file.where("sex", "Total"))).isEqualTo(85);
        assertDoubted(file, Doubt.TOTALS_ROW, "in, line 4: is named as a total");
    }

    @Test
    void anUnnamedSumIsDoubted() throws IOException {
        InputFile file = table(TOWNS + "Italy,3,4,241");
        assertDoubted(file, Doubt.TOTALS_ROW, "in, line 5: 241 is the sum of all the other rows");
        assertThat(weightOf(request(file).accepting(Doubt.TOTALS_ROW))).isEqualTo(482);
        assertThat(weightOf(file.whereNot("n", "Italy"))).isEqualTo(241);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        x,y,w/1,2,10/5,3,20/4,9,30             | 60
        x,y,w/1,2,1/5,3,2/4,9,3/7,7,6          | 12
        x,y,w/1,2,100/5,3,100/4,9,100/7,7,300  | 600
        """)
    void aChanceSumIsNot(String lines, double total) throws IOException {
        assertThat(weightOf(table(lines))).isEqualTo(total);
        assertThat(notes).isEmpty();
    }
}
