package org.flagstar.gis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CostFormatsTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Path converted(Path table, String name) throws IOException, InterruptedException {
        Path file = folder.resolve(name);
        Gdal.run("ogr2ogr", "-append", "-oo", "AUTODETECT_TYPE=YES", "-oo", "KEEP_GEOM_COLUMNS=NO", file, table);
        return file;
    }

    private static double bestMean(RequestReader reader) throws InputException {
        return reader.read(note -> {}).place(Count.of(1)).score().meanDistance();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gpkg", "shp", "geojson"})
    void theCostsMayBeTheAttributesOfLines(String extension) throws IOException, InterruptedException {
        String lines = "WKT,InputID,TargetID,Distance\n"
                + "@,1.0,A,2\n@,2.0,A,\n@,1.0,B,9.125\n@,2.0,B,3\n".replace("@", "\"LINESTRING (0 0,1 1)\"");
        Path file = converted(write("lines.csv", lines), "lines." + extension);
        assertThat(bestMean(RequestReader.create()
                        .withCosts(InputFile.of(file))
                        .withDemand(InputFile.of(write("homes.csv", "id,people\n1,1\n2,3\n")))
                        .withWeight("people")))
                .isEqualTo((9.125 + 9) / 4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gpkg", "xlsx"})
    void theOnlyTableOfCostsIsFoundAmongOthers(String extension) throws IOException, InterruptedException {
        converted(write("matrix.csv", "ID,A,B\np,1,5\nq,2,5\n"), "book." + extension);
        Path file = converted(write("pairs.csv", "site,demand,cost,people\nA,p,9,1\nA,q,3,3\n"), "book." + extension);
        InputFile piped = InputFile.of(new ByteArrayInputStream(Files.readAllBytes(file)), "pipe");
        assertThat(bestMean(RequestReader.create().withCosts(piped).withWeight("people")))
                .isEqualTo(4.5);
        assertThat(bestMean(RequestReader.create().withCosts(InputFile.of(file).withLayer("matrix"))))
                .isEqualTo(1.5);
    }

    @Test
    void aPrimaryKeyOfTheUsersOwnNamesTheRows() throws IOException, InterruptedException {
        Path lots = folder.resolve("lots.gpkg");
        Gdal.run(
                "ogr2ogr",
                "-lco",
                "FID=id",
                "-oo",
                "AUTODETECT_TYPE=YES",
                "-oo",
                "KEEP_GEOM_COLUMNS=NO",
                lots,
                write("lots.csv", "WKT,id\nPOINT (10 0),2\nPOINT (20 0),3\nPOINT (30 0),7\n"));
        LayerResult result = RequestReader.create()
                .withCandidates(InputFile.of(lots))
                .withCosts(InputFile.of(write("costs.csv", "site,demand,cost\n2,p,9\n3,p,1\n")))
                .read(note -> {})
                .place(Count.of(1));
        assertThat(result.points().get(0).x).isEqualTo(20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"POINT (@ 0)", "\"POLYGON ((@ 0,@ 1,99 1,@ 0))\""})
    void aFidWithGapsNamesTheRows(String shape) throws IOException, InterruptedException {
        Path lots = folder.resolve("lots.gpkg");
        String rows = "WKT,fid,rent\n" + shape.replace("@", "10") + ",1,0\n" + shape.replace("@", "20") + ",3,1\n"
                + shape.replace("@", "30") + ",4,0\n";
        Gdal.run(
                "ogr2ogr",
                "-a_srs",
                "EPSG:25832",
                "-oo",
                "AUTODETECT_TYPE=YES",
                "-oo",
                "KEEP_GEOM_COLUMNS=NO",
                lots,
                write("lots.csv", rows));
        Path costs = write("costs.csv", ",A,B\n1,0,9\n3,5,2\n4,0,9\n");
        assertThat(bestMean(RequestReader.create()
                        .withCandidates(InputFile.of(lots))
                        .withCosts(InputFile.of(costs))))
                .isEqualTo(3.5);
    }

    @Test
    void aMatrixOfAProgramMayHaveAUnit() throws IOException {
        Layer places = LayerReader.readPoints(write("places.csv", "x,y\n0,0\n5,5\n"), note -> {});
        LayerResult result = LayerRequest.ofDemand(places, null)
                .withCandidates(places, null)
                .withCosts(new double[][] {{200, 900}, {1400, 300}})
                .withCostUnit(CostUnit.M)
                .withUnits(LengthUnit.KM)
                .place(Count.of(1));
        assertThat(result.score().meanDistance()).isEqualTo(0.6);
    }
}
