package org.flagstar.gis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.flagstar.gis.internal.format.csv.WeightColumn;
import org.flagstar.placement.Doubt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;

class SeparatedThousandsTest extends TableFixture {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        x,y,w/1,2,"1,234,567"/3,4,"2,000"       | 1236567
        x,y,w/1,2,"3,000"/3,4,"2,108.0"         | 5108
        x,y,w/1,2,"1,500"/3,4,0.5               | 1500.5
        x,y,w/1,2,1 234/3,4,1\u00a0000\u202f/5,6,2\u202f000.5 | 4234.5
        x,y,w/1,2,1'234/3,4,1\u2019000\u2019000 | 1001234
        x;y;w/1;2;1.234,5/3;4;2.000             | 3234.5
        x;y;w/1;2;1 234,5/3;4;2,125             | 1236.625
        x,y,w/1,2,2.873/3,4,1.000.000           | 1002873
        x,y,w/1,2,"12,34,567"/3,4,"1,000"       | 1235567
        x,y,w/1,2," $ 1,200.50 "/3,4,$7         | 1207.5
        x;y;w/1;2;1.200,50 \u20ac/3;4;7         | 1207.5
        x,y,w/1.5,2,2.875/3,4,1.125/5,6,0       | 4
        x,y,w/1.5,2,2.875/3,4,967/5,6,1500      | 2469.875
        x;y;w/1,5;2;2,875/3;4;1,125             | 4
        w,wkt/2.875,POINT (1 2)/1.125,POINT (3 4) | 4
        """)
    void numbersWithOneReadingAreRead(String lines, double total) throws IOException {
        assertThat(weightOf(table(lines))).isEqualTo(total);
        assertThat(notes).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        x,y,w/1.5,2,7/3,4,2.875       | in, line 3, column 3 (w): the point in '2.875' | 9.875 | 9.875 | 2882
        x,y,w/1.5,2," 12,000 "        | the comma in '12,000'  | 12000 | 12000    | 12
        x;y;w/1,5;2;1.250             | the point in '1.250'   | 1250  | 1.25     | 1250
        x,y,w/1,2,1.250/3,4,"2,500"   | the comma in '2,500'   | 2501.25 | 2501.25 | 1252.5
        w;wkt/4.250;POINT (1 2)       | in, line 2, column 1   | 4.25  | 4.25     | 4250
        """)
    void numbersWithTwoReadingsAreDoubted(String lines, String message, double accepted, double point, double comma)
            throws IOException {
        InputFile file = table(lines);
        assertDoubted(file, Doubt.THOUSANDS, message);
        assertThat(weightOf(request(file).accepting(Doubt.THOUSANDS))).isEqualTo(accepted);
        assertThat(weightOf(file.withDecimalMark('.'))).isEqualTo(point);
        assertThat(weightOf(LayerRequest.ofDemand(points(file.withDecimalMark(',')), "w")))
                .isEqualTo(comma);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,23,4",
                "1 23",
                "1,234 567",
                "1.234.5",
                "0,123,456",
                "1234,567.5",
                "1,234,567,8",
                "12 kg",
                "$5/1;2;\u20ac6",
                "-1 234"
            })
    void whatOnlyLooksGroupedIsRefused(String weight) {
        assertThatThrownBy(() -> weightOf(table("x;y;w/1;2;" + weight)))
                .hasMessageContaining("a weight must be a number");
    }

    @Test
    void aNumberThatContradictsTheMarkIsRefused() {
        assertThatThrownBy(() -> weightOf(table("x,y,w/1.5,2,2.873/3,4,2.5").withDecimalMark(',')))
                .hasMessageStartingWith("in, line 3, column 3 (w): '2.5' does not go with a decimal comma");
        assertThatThrownBy(() -> weightOf(table("x;y;w/1;2;0,5/3;4;1,234,567")))
                .hasMessageContaining("line 3, column 3 (w): '1,234,567' and '0,5' have different marks");
    }

    @Test
    void aFilterChangesNoValueAndItsLeavingsRaiseNoDoubt() throws IOException {
        assertThat(weightOf(table("n,x,y,w/a,1.5,2,2.873/b,3,4,1.000.000").where("n", "a")))
                .isEqualTo(2873);
        assertThat(weightOf(table("n,x,y,w/a,1.5,2,2.873/b,3,4,967").where("n", "b")))
                .isEqualTo(967);
        assertThat(weightOf(geoJson("a;\"2.873\";1,2/b;\"1.000.000\";3,4").where("name", "a")))
                .isEqualTo(2873);
    }

    @Test
    void onlyTextHasTwoReadings() throws IOException {
        InputFile text = geoJson("a;\"2.875\";1,2/b;\"967\";3,4");
        assertDoubted(text, Doubt.THOUSANDS, "feature 1 (a), attribute w");
        assertThat(weightOf(text.withDecimalMark(','))).isEqualTo(3842);
        assertThat(weightOf(geoJson("a;2.875;1,2/b;967;3,4").withDecimalMark(',')))
                .isEqualTo(969.875);
        assertThat(weightOf(workbook("x;y;w/=1;=2;=2.875/=3;=4;=967"))).isEqualTo(969.875);
        assertThat(weightOf(
                        workbook("w;wkt/=2.875;POINT (1 2)/1.000;POINT (3 4)").withDecimalMark(',')))
                .isEqualTo(1002.875);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        x;y/512.345;5.400.123       | 512345  | 5400123
        x,y/"512,345.5",5 400 123   | 512345.5 | 5400123
        x;y/2'600'000;1'200'000.25  | 2600000 | 1200000.25
        x;y/512.345;967             | 512.345 | 967
        lon,lat/"9,512","48,204"    | 9.512   | 48.204
        """)
    void coordinatesAreReadLikewise(String lines, double x, double y) throws IOException {
        assertThat(geometry(points(table(lines)), 0).getCoordinate()).isEqualTo(new Coordinate(x, y));
    }

    @Test
    void ambiguousCoordinatesAreDoubtedInTheRowsThatAreUsed() throws IOException {
        InputFile file = table("x,y,w/5,6,1/7,\"1,250\",2");
        assertDoubted(file, Doubt.THOUSANDS, "in, line 3: the comma in '1,250'");
        assertThat(weightOf(file.where("w", "1"))).isEqualTo(1);
        assertThat(geometry(points(file.withDecimalMark(',')), 1).getCoordinate().y)
                .isEqualTo(1.25);
        assertThat(geometry(points(file.withDecimalMark('.')), 1).getCoordinate().y)
                .isEqualTo(1250);
        assertThat(geometry(points(table("lon;lat/9.512;48.204").withDecimalMark(',')), 0)
                        .getCoordinate()
                        .y)
                .isEqualTo(48.204);
    }

    @Test
    void aRefusalNamesTheUsersColumn() {
        assertThatThrownBy(() -> points(table("lon;lat/9;48.123.456")))
                .hasMessageStartingWith("in, line 2: lat must be a finite number");
        assertThatThrownBy(() -> points(table("n,Easting,Northing/a,,4"))).hasMessageContaining("Easting is missing");
    }

    @Test
    void limitsAndCountsAreReadLikewise() throws IOException {
        Layer sites =
                points(table("x,y, seats /1,2,\" 12,000 \"/3,4, - /5,6,1 500").withDecimalMark('.'));
        assertThat(WeightColumn.readLimits(sites, "seats", "capacity", note -> notes.add(note.message())))
                .containsExactly(12000, Double.NaN, 1500);
        Layer counts = points(table("x,y,n/1,2,\"1,200\"/3,4,7/5,6,many"));
        assertThat(WeightColumn.readCounts(counts, 0, note -> notes.add(note.message())))
                .startsWith(1200, 7);
        assertThat(notes).isEmpty();
    }
}
