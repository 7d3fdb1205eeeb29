package org.flagstar.gis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.flagstar.gis.internal.text.Encoding;
import org.flagstar.placement.Doubt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableTextTest extends TableFixture {

    @Test
    void namesThatLookAlikeMatch() throws IOException {
        InputFile file = table("town\u00a0name,lon\u200b,lat\u00a0(deg),w\u200e/San\u00a0Jose\u0301,1,2,5/b,3,4,7");
        assertThat(weightOf(file.where("Town name", "San Jos\u00e9"))).isEqualTo(5);
        assertThat(weightOf(file.whereNot("town name", "San\u202fJos\u00e9"))).isEqualTo(7);
        assertThat(weightOf(workbook("x;y;w/=1;=2;=3").withLayer("My towns"))).isEqualTo(3);
    }

    @Test
    void idsThatLookAlikeAreJoined() throws IOException {
        LayerRequest request = RequestReader.create()
                .withDemand(table("id,w/New\u00a0York,5"))
                .withWeight("w")
                .withCosts(InputFile.of(save("costs.csv", "site,demand,cost\ns,New York\u200b,3")))
                .read(note -> notes.add(note.message()));
        assertThat(request.place(Count.of(1)).score().weight()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lon,side,lat,w/90,E,40,1/80,W,35,2", "Longitude (W),lat,w/-90,40,1/80,35,2"})
    void aSignThatSeemsMissingIsDoubtedInTheRowsThatAreUsed(String lines) throws IOException {
        InputFile file = table(lines);
        assertDoubted(file, Doubt.HEMISPHERE, "in, line 3: ");
        assertThat(weightOf(request(file).accepting(Doubt.HEMISPHERE))).isEqualTo(3);
        assertThat(weightOf(file.where("w", "1"))).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lon,lat,zone,w/9,48.3,N,1/9,48.1,S,2", "region,lat,lon,w/North,45,-93,1/South,30,-90,2"})
    void aColumnOfZonesIsNoHemisphere(String lines) throws IOException {
        assertThat(weightOf(table(lines))).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1251, Москва",
        "KOI8-R, Казань",
        "windows-1253, Αθήνα",
        "Shift_JIS, 東京都",
        "GBK, 北京市",
        "EUC-KR, 서울시"
    })
    void anotherScriptNeedsItsEncoding(String name, String town) throws IOException {
        Charset charset = Charset.forName(name);
        InputFile file = InputFile.of(Files.writeString(folder.resolve("a.csv"), "n,x,y\n" + town + ",1,2", charset));
        assertThatThrownBy(() -> points(file)).hasMessageContaining("name its encoding");
        assertThat(column(points(file.withEncoding(charset)), "n")).containsExactly(town);
        assertThat(points(file.withEncoding(Encoding.WINDOWS_1252)).features()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Þýðing Súðavík", "Jäääär töööö", "«\u00a0Été\u00a0»", "Conceição", "————— ……", "Kõueöö"})
    void westernTextNeverDoes(String town) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.csv"), "n,x,y\n" + (town + ",1,2\n").repeat(3), Encoding.WINDOWS_1252);
        assertThat(column(points(InputFile.of(file)), "n")).contains(town);
    }
}
