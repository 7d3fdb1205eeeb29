package org.flagstar.gis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.flagstar.gis.internal.format.geotiff.GeoTiffReader;
import org.flagstar.gis.internal.layer.GeometryKind;
import org.flagstar.gis.internal.layer.Raster;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.placement.Doubt;
import org.flagstar.placement.Note;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each line of GDAL that a refusal prints, in a shell and as it is printed, and compares the total with the true one. */
class GdalCuresTest {
    /** The cells are wider than high, so any resampling would show. The data add up to 150. */
    private static final String GRID = """
            ncols 4
            nrows 2
            xllcorner 500000
            yllcorner 5000000
            dx 100
            dy 30
            NODATA_value 99
            10 20 0 99
            30 40 50 0
            """;

    @TempDir
    Path folder;

    /** The system of a raster that has none. Most have none, as looking it up is a third of the time of a GDAL program. */
    private @Nullable Crs stated;

    /** Only the status counts, as GDAL warns of harmless things, such as having two drivers for GML. */
    private void shell(String line) throws Exception {
        Gdal.run("sh", "-c", "cd \"$0\" && { " + line + "; } >log 2>&1 || { cat log; exit 1; }", folder);
    }

    private void make(String grid, String options) throws Exception {
        Files.writeString(folder.resolve("grid.asc"), grid);
        shell("gdal_translate " + options + " grid.asc in.tif");
        stated = options.contains("-a_srs") ? null : Crs.epsg(32632);
    }

    private Raster read(String name) throws InputException {
        return GeoTiffReader.read(folder.resolve(name), new ReadRequest(name, null, stated, false, note -> {}));
    }

    /** Meets each of the causes in turn, runs its cure, and gives the raster that is then read without a doubt. */
    private Raster cured(String file, String... causes) throws Exception {
        String name = file;
        for (String cause : causes) {
            String message;
            try {
                message = read(name).doubts().stream().map(Note::message).collect(Collectors.joining());
            } catch (InputException refusal) {
                message = refusal.getMessage();
            }
            assertThat(message).contains(cause);
            String line = message.substring(message.indexOf(" with: ") + " with: ".length());
            shell(line.replace("CODE", "32632").replace("WEST NORTH EAST SOUTH", "500000 5000060 500400 5000000"));
            name = line.substring(line.lastIndexOf(' ') + 1);
        }
        Raster raster = read(name);
        assertThat(raster.doubts()).isEmpty();
        return raster;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        -b 1 -b 1 -scale_2 0 1 0 2 -a_scale 2 | has 2 bands | 300
        -b 1 -b 1 -b 1 -b mask -ot Byte -a_nodata none -co INTERLEAVE=BAND | has 4 bands | 150
        -b 1 -b mask -ot Int16 -a_nodata none -co ALPHA=YES -co INTERLEAVE=BAND | its alpha band | 150
        -b 1 -b mask -ot Float64 -a_nodata none -co ALPHA=YES | its alpha band | 150
        -ot Int64 -a_scale 2 | integers of 64 bits | 300
        -ot UInt16 -co NBITS=12 | integers of 12 bits | 150
        -ot CFloat32 | complex | 150
        -co SPARSE_OK=YES -co TILED=YES -srcwin 0 0 600 2 | is sparse | 150
        -mask mask -a_nodata 50 -a_offset 1 --config GDAL_TIFF_INTERNAL_MASK NO | .msk file | 106
        -mask mask -a_nodata 50 -ot Float32 -a_scale 2 --config GDAL_TIFF_INTERNAL_MASK YES | in a mask | 200
        -a_offset 35 -a_scale -1 | a negative | 115
        -co PROFILE=BASELINE --config GDAL_PAM_ENABLED NO | no place | 249
        """)
    void aCureKeepsTheTotal(String options, String causes, double total) throws Exception {
        make(GRID, options);
        assertThat(cured("in.tif", causes.split("; ")).sum()).isCloseTo(total, withinPercentage(1e-4));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        -1 | -ot Int16 -a_scale 0.01 | a negative value, stored as -1, in column 2 of row 0 | 1.5
        -9999 | -a_nodata none -a_offset -20 | a negative; a negative | 139
        1e39 | -oo DATATYPE=Float64 -a_nodata none | too large | 249
        9999 | -ot Float64 -a_offset 1 | has 9999 | 155
        65535 | -ot UInt16 -a_scale 2 | has 65535 in 2 of its cells | 300
        3.4e38 | -ot Float32 -a_nodata none | in 2 of its cells | 249
        9999 | -a_srs EPSG:32632 -mask mask -a_nodata 50 --config GDAL_TIFF_INTERNAL_MASK YES | in a mask; has 9999 | 100
        """)
    void aCureEmptiesTheCellsThatMeanNoData(String value, String options, String causes, double total)
            throws Exception {
        make(GRID.replace(" 0", " " + value), options);
        assertThat(cured("in.tif", causes.split("; ")).sum()).isCloseTo(total, withinPercentage(1e-4));
    }

    /** A plain gdalwarp would crop the edge of this grid. One amount, 50 + 49, equals the no-data value. */
    @Test
    void controlPointsBecomeAGridWithTheSameTotal() throws Exception {
        make(GRID, "-a_srs EPSG:32632 -ot Byte -a_offset 49 -gcp 0 0 0 0 -gcp 4 0 400 0 -gcp 0 2 0 -65");
        assertThat(cured("in.tif", "control points").sum()).isCloseTo(493, withinPercentage(1e-4));
    }

    @Test
    void theFirstOfSeveralImagesIsChosen() throws Exception {
        make(GRID, "-a_scale 2");
        shell("gdal_translate -co APPEND_SUBDATASET=YES grid.asc in.tif && mv in.tif 'two images.tif'");
        assertThat(cured("two images.tif", "several images").sum()).isEqualTo(300);
    }

    @Test
    void aPartIsCutOutOfAHugeRaster() throws Exception {
        make(GRID, "-srcwin 0 0 20000 5001 -ot Byte -a_nodata 0 -co SPARSE_OK=YES -co TILED=YES");
        assertThat(cured("in.tif", "cut out a part").sum()).isEqualTo(249);
    }

    @Test
    void cellsOfNegativeHeightAreDoubted() throws Exception {
        make(GRID, "-co ENDIANNESS=LITTLE");
        ByteBuffer bytes =
                ByteBuffer.wrap(Files.readAllBytes(folder.resolve("in.tif"))).order(ByteOrder.LITTLE_ENDIAN);
        int height = IntStream.range(0, bytes.limit() - Long.BYTES)
                .filter(at -> bytes.getDouble(at) == 30)
                .findFirst()
                .orElseThrow();
        Files.write(folder.resolve("in.tif"), bytes.putDouble(height, -30).array());
        assertThat(read("in.tif").doubts().get(0).doubt()).contains(Doubt.SWAPPED_AXES);
        Raster raster = cured("in.tif", "negative height");
        assertThat(raster.toMap().getMatrixEntries()).containsExactly(100, 0, 500_000, 0, 30, 5_000_060);
        assertThat(raster.sum()).isEqualTo(150);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-it's a (b).tif", "a \"$b\" `c` it's\\.tif"})
    void anyNameSurvivesTheShell(String name) throws Exception {
        make(GRID, "-co COMPRESS=ZSTD -a_scale 0.5 -a_offset 1");
        Files.move(folder.resolve("in.tif"), folder.resolve(name));
        assertThat(cured(name, "compressed with ZSTD").sum()).isEqualTo(82);
    }

    @Test
    void aStandInRefusesOnlyAJobThatUsesItAndHasNotAcceptedIt() throws Exception {
        make(GRID.replace("50 0", "50 65535"), "-a_srs EPSG:32632");
        LayerRequest request =
                LayerRequest.ofRaster(folder.resolve("in.tif"), note -> {}).withEffort(0.01);
        assertThat(catchThrowableOfType(InputException.class, () -> request.place(Count.of(1)))
                        .note()
                        .doubt())
                .contains(Doubt.STAND_IN_VALUE);
        assertThat(request.accepting(Doubt.STAND_IN_VALUE)
                        .place(Count.of(1))
                        .score()
                        .weight())
                .isCloseTo(65_685, withinPercentage(1e-4));
        Path west = Files.writeString(
                folder.resolve("west.wkt"),
                "SRID=32632;POLYGON ((500000 5000000, 500050 5000000, 500050 5000060, 500000 5000060, 500000 5000000))");
        assertThat(RequestReader.create()
                        .withRegion(InputFile.of(west))
                        .withDemand(InputFile.of(folder.resolve("in.tif")))
                        .read(note -> {})
                        .clipped()
                        .withEffort(0.01)
                        .place(Count.of(1))
                        .score()
                        .weight())
                .isCloseTo(20, withinPercentage(1e-4));
    }

    @Test
    void theManualsLineAndTheAdviceOnTopoJsonConvertLayers() throws Exception {
        Files.writeString(folder.resolve("parks.json"), """
                {"type":"Topology","arcs":[[[0,0],[4,0],[4,3],[0,3],[0,0]]],"objects":{"parks":
                {"type":"GeometryCollection","geometries":[{"type":"Polygon","arcs":[[0]]}]}}}""");
        Matcher line = Pattern.compile("`(ogr2ogr .*?)`").matcher(Files.readString(Path.of("../docs/input-files.md")));
        assertThat(line.find()).isTrue();
        shell("ogr2ogr parks.geojson parks.json && ogr2ogr parks.gml parks.geojson && " + line.group(1));
        for (String name : List.of("parks.geojson", "parks.gpkg")) {
            Layer parks = InputFile.of(folder.resolve(name)).read(null, GeometryKind.POLYGONS, List.of(), note -> {});
            assertThat(parks.features().get(0).geometry().orElseThrow().getArea())
                    .isEqualTo(12);
        }
    }
}
