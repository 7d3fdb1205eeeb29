package org.flagstar.gis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatObject;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Geometry;

class PointLayerReadingTest extends ReaderFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8.5,47.25                                                    | false
            x,y,lon,X_1,lat/8.5,47.25,1,2,3                              | false
            x,y,from,to/8.5,47.25,East,North                             | false
            x,y,name/8.5,47.25,"two/lines, 1"                            | false
            longitude,latitude,x,y,lon/8.5,47.25,1,2,3                   | true
            Wells of 2020//Name;Lat;Lon/A;47,25;8,5                      | true
            site_latitude,site_longitude/47.25,8.5                       | true
            Northing (m),Easting (m)/47.25,8.5                           | false
            POINT Z (8.5 47.25 400)                                      | false
            {"type":"Point","coordinates":[8.5,47.25]}                   | true
            """)
    void readsOnePointFromAFileOrAStream(String lines, boolean isDegrees) throws IOException {
        String text = lines.replace('/', '\n');
        for (Layer layer : List.of(
                points(text),
                LayerReader.readPoints(
                        new ByteArrayInputStream(text.getBytes(UTF_8)), "in", note -> notes.add(note.message())))) {
            assertThat(layer.features()).hasSize(1);
            assertThatObject(geometry(layer, 0)).isEqualTo(wkt("POINT (8.5 47.25)"));
            assertThat(layer.crs().map(Crs::isGeographic).orElse(false)).isEqualTo(isDegrees);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"planar", "4326", "4267", "32617"})
    void readsBackWhatIsWritten(String system) throws IOException {
        Crs crs = Crs.parse(system);
        List<Field> fields = Stream.of("x", "X_1", "lon", "Latitude", "a;y", "pos x")
                .map(name -> new Field(name, Field.Type.TEXT))
                .toList();
        List<Object> values = Arrays.asList("lon", "lat", "a \"b\",\n# 1,2", "=1", null, null);
        Geometry point = wkt("POINT (-78.5 35.25)");
        Layer layer = Layer.of("a", crs, fields, List.of(Feature.of(1, values, point), Feature.of(2, values, point)));
        for (LayerFormat format :
                List.of(LayerFormat.PLAIN, LayerFormat.CSV, LayerFormat.GEOJSON, LayerFormat.GEOPACKAGE)) {
            Path file = folder.resolve("out." + format.name().toLowerCase(Locale.ROOT));
            LayerWriter.write(layer, 3, format, file, note -> notes.add(note.message()));
            Layer back = LayerReader.readPoints(file, note -> notes.add(note.message()));
            assertThat(back.features())
                    .extracting(Feature::geometry)
                    .containsExactly(Optional.of(point), Optional.of(point));
            assertThat(back.crs().orElse(Crs.planar()))
                    .as(format.name())
                    .isEqualTo(format == LayerFormat.PLAIN ? Crs.planar() : crs);
        }
    }

    @Test
    void otherColumnsStayText() throws IOException {
        assertThat(column(points("id,x,y\n007,1,2\n,3,4\n"), "id")).containsExactly("007", null);
    }

    @Test
    void aTableIsInTheSystemOfItsSidecars() throws IOException {
        save("a.prj", SampleShapefile.WGS84);
        assertThat(points("x,y\n1,2\n").crs()).isEmpty();
        save("a.csvt", "CoordX,CoordY");
        assertThat(points("x,y\n1,2\n").crs()).contains(Crs.wgs84());
        save("a.shp", "");
        assertThat(points("x,y\n1,2\n").crs()).isEmpty();
    }

    @Test
    void aWrittenTableIsReadBackInTheSystemThatItSharesWithAShapefile() throws IOException {
        save("a.shp", "");
        save("a.prj", SampleShapefile.WGS84);
        save("a.csvt", "CoordX,CoordY,Integer64\n");
        assertThat(points("x,y,point\n1,2,1\n").crs()).contains(Crs.wgs84());
    }

    @Test
    void splitsMultiPointsAndSkipsEmptyFeatures() throws IOException {
        Layer layer = points("POINT EMPTY\nMULTIPOINT (1 2, (3 4))\n");
        assertThat(layer.features()).extracting(Feature::number).containsExactly(2, 2);
        assertThatObject(geometry(layer, 1)).isEqualTo(wkt("POINT (3 4)"));
        assertThat(notes)
                .singleElement()
                .asString()
                .endsWith("feature 1: is not among the points, for lack of coordinates");
    }

    @Test
    void refusesWhatIsNotPoints() {
        assertThatThrownBy(() -> points("POINT EMPTY\n" + TRIANGLE))
                .hasMessageEndingWith("feature 2: expected a point, not a Polygon");
        assertThatThrownBy(() -> points("POINT (1 NaN)")).hasMessageContaining("feature 1: a coordinate is not");
        assertThatThrownBy(() -> points("POINT EMPTY")).hasMessageEndingWith("has no points");
    }

    private Layer points(String text) throws IOException {
        return LayerReader.readPoints(save("a.csv", text), note -> notes.add(note.message()));
    }
}
