package org.flagstar.gis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.flagstar.gis.internal.crs.CrsDefinition;
import org.flagstar.gis.internal.format.geotiff.GeoTiffReader;
import org.flagstar.gis.internal.layer.Raster;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Coordinate;

/** GDAL writes each file, from a grid whose cells are known. */
class GeoTiffTest {
    private static final int WIDTH = 37;
    private static final int HEIGHT = 21;
    private static final int NO_DATA = 99;
    private static final String UTM = "-a_srs EPSG:32632 ";

    @TempDir
    Path folder;

    private static int stored(int cell) {
        return cell * cell % 101;
    }

    @BeforeEach
    void writeTheGrid() throws IOException {
        Files.writeString(
                folder.resolve("grid.asc"),
                "ncols 37\nnrows 21\nxllcorner 10\nyllcorner 40\ncellsize 0.5\nNODATA_value 99\n"
                        + IntStream.range(0, WIDTH * HEIGHT - 1)
                                .mapToObj(cell -> stored(cell + 20) + " ")
                                .collect(Collectors.joining())
                        + "99\n");
    }

    private Path made(String options) throws Exception {
        return translated(folder.resolve("grid.asc"), options, "in.tif");
    }

    private Path translated(Path from, String options, String name) throws Exception {
        List<Object> words = new ArrayList<>(List.of("gdal_translate", "-q"));
        Arrays.stream(options.strip().split(" "))
                .map(word -> word.replace('~', ' '))
                .forEach(words::add);
        words.addAll(List.of(from, folder.resolve(name)));
        Gdal.run(words.toArray());
        return folder.resolve(name);
    }

    private static Raster read(Path file) throws InputException {
        return GeoTiffReader.read(file, new ReadRequest(file.toString(), null, null, false, note -> {}));
    }

    private static void assertCells(Raster raster, double scale, double offset) {
        float[] expected = new float[WIDTH * HEIGHT];
        for (int cell = 0; cell < expected.length - 1; cell++) {
            expected[cell] = stored(cell + 20) == NO_DATA ? 0 : (float) (stored(cell + 20) * scale + offset);
        }
        assertThat(raster.width()).isEqualTo(WIDTH);
        assertThat(raster.values()).containsExactly(expected);
    }

    private static void assertPlace(Raster raster, double... matrix) {
        assertThat(raster.toMap().getMatrixEntries()).containsExactly(matrix, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-ot Byte",
                "-ot Byte -co COMPRESS=PACKBITS -co BLOCKYSIZE=4",
                "-ot Byte -co PIXELTYPE=SIGNEDBYTE -co PHOTOMETRIC=MINISWHITE",
                "-ot Int16 -co COMPRESS=LZW -co PREDICTOR=2 -co ENDIANNESS=BIG",
                "-ot UInt16 -co COMPRESS=DEFLATE -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16",
                "-ot Int32 -co BIGTIFF=YES -co TILED=YES",
                "-ot UInt32 -co COMPRESS=LZW -co PREDICTOR=2 -co INTERLEAVE=BAND",
                "-ot Float32 -co COMPRESS=DEFLATE -co PREDICTOR=3 -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16",
                "-ot Float32 -co COMPRESS=LZW -co PREDICTOR=2 -mo AREA_OR_POINT=Point",
                "-ot Float32 -co NBITS=16",
                "-ot Float64 -co COMPRESS=LZW -co PREDICTOR=3 -co BIGTIFF=YES -co TILED=YES -co BLOCKXSIZE=32 -co BLOCKYSIZE=16",
                "-ot Float64 -co ENDIANNESS=BIG -co BLOCKYSIZE=8",
                "-of COG -co OVERVIEW_COUNT=2",
                "-co PROFILE=BASELINE",
                "-co PROFILE=BASELINE -co TFW=YES"
            })
    void everyLayoutGivesTheSameCells(String options) throws Exception {
        Path file = made(UTM + options);
        Raster raster = read(file);
        assertThat(GeoTiffReader.recognises(file)).isTrue();
        assertCells(raster, 1, 0);
        assertPlace(raster, 0.5, 0, 10, 0, -0.5, 50.5);
        assertThat(raster.crs()).isEqualTo(Crs.epsg(32632));
    }

    @Test
    void scaleAndOffsetApplyToCellsWithData() throws Exception {
        assertCells(read(made(UTM + "-a_scale 0.25 -a_offset 3")), 0.25, 3);
    }

    @Test
    void anUnsignedIntegerMayPassTheSignedOnes() throws Exception {
        assertCells(read(made(UTM + "-ot UInt32 -scale 0 100 0 4000000000 -a_nodata 3960000000")), 4e7, 0);
    }

    @Test
    void theGridMayRunUpOrBeTurned() throws Exception {
        assertPlace(read(made(UTM + "-a_ullr 0 0 37 42")), 1, 0, 0, 0, 2, 0);
        Path vrt = made(UTM + "-of VRT");
        Files.writeString(
                vrt, Files.readString(vrt).replaceFirst("<GeoTransform>[^<]*", "<GeoTransform>5, 3, 4, 7, 4, -3"));
        assertPlace(read(translated(vrt, "-mo AREA_OR_POINT=Point", "turned.tif")), 3, 4, 5, 4, -3, 7);
    }

    @Test
    void aFileThatUnpacksAThousandfoldIsRead() throws Exception {
        Path file = made(UTM + "-srcwin 0 0 2000 1500 -ot Float32 -co COMPRESS=DEFLATE -co BLOCKYSIZE=1500");
        assertThat(Files.size(file)).isLessThan(2000 * 1500 * 4 / 512);
        assertThat(read(file).values()[2001]).isEqualTo(stored(WIDTH + 21));
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ESRI:54009",
                "ESRI:54008",
                "ESRI:102003",
                "EPSG:4269",
                "EPSG:2263",
                "+proj=longlat +a=6371000 +b=6371000",
                "+proj=utm +zone=33 +south +ellps=intl +towgs84=-87,-98,-121",
                "+proj=tmerc +lat_0=3 +lon_0=11 +k=0.9993 +x_0=2000 +y_0=700 +datum=NAD83 +units=us-ft",
                "+proj=lcc +lat_0=40 +lon_0=9 +lat_1=35 +lat_2=55 +x_0=300 +y_0=20 +ellps=GRS80",
                "+proj=lcc +lat_0=40 +lat_1=40 +lon_0=9 +k_0=0.999 +datum=WGS84",
                "+proj=laea +lat_0=50 +lon_0=12 +x_0=9 +datum=WGS84 +units=km",
                "+proj=aeqd +lat_0=50 +lon_0=12 +datum=WGS84",
                "+proj=eqdc +lat_0=30 +lon_0=12 +lat_1=20 +lat_2=60 +datum=WGS84",
                "+proj=merc +lat_ts=30 +lon_0=12 +datum=WGS84",
                "+proj=stere +lat_0=90 +lat_ts=72 +lon_0=-20 +datum=WGS84",
                "+proj=stere +lat_0=90 +k=0.99 +lon_0=-20 +datum=WGS84",
                "+proj=sterea +lat_0=50 +lon_0=7 +k=0.999 +datum=WGS84",
                "+proj=omerc +lat_0=45 +lonc=8 +alpha=30 +gamma=25 +k=0.999 +datum=WGS84",
                "+proj=omerc +no_uoff +lat_0=45 +lonc=8 +alpha=30 +gamma=25 +k=0.999 +datum=WGS84",
                "+proj=cea +lat_ts=25 +lon_0=5 +datum=WGS84",
                "+proj=eqc +lat_ts=25 +lon_0=5 +datum=WGS84",
                "+proj=cass +lat_0=45 +lon_0=8 +datum=WGS84",
                "+proj=sinu +lon_0=4 +R=6371007.181"
            })
    void aSystemIsTheOneThatGdalWrote(String system) throws Exception {
        CrsDefinition read =
                read(made("-a_srs " + system.replace(' ', '~'))).crs().definition();
        CrsDefinition meant =
                Crs.fromWkt(Gdal.run("gdalsrsinfo", "-o", "wkt1", system)).definition();
        Coordinate spot = new Coordinate(10, 48);
        assertThat(read.isGeoreferenced()).isTrue();
        assertThat(read.fromDegrees(spot).distance(meant.fromDegrees(spot))).isLessThan(1e-4);
        assertThat(read.ellipsoid().radius()).isEqualTo(meant.ellipsoid().radius());
    }

    @Test
    void whatLacksASystemOrAPlaceIsRefused() throws Exception {
        Path bare = made("-ot Byte");
        assertThatThrownBy(() -> read(bare)).hasMessageContaining("has no coordinate system");
        assertThat(GeoTiffReader.read(bare, new ReadRequest("", null, Crs.planar(), false, note -> {}))
                        .crs())
                .isEqualTo(Crs.planar());
        Path picture = translated(bare, "-co PROFILE=BASELINE --config GDAL_PAM_ENABLED NO", "picture.tif");
        assertThatThrownBy(() -> read(picture)).hasMessageContaining("no place on a map");
        Files.writeString(folder.resolve("picture.tfw"), "2\n0\n0\n-2\n11\n19\n");
        assertPlace(
                GeoTiffReader.read(picture, new ReadRequest("", null, Crs.planar(), false, note -> {})),
                2,
                0,
                10,
                0,
                -2,
                20);
    }

    @Test
    void aHugeRasterIsRefusedUnread() throws Exception {
        Path file = folder.resolve("huge.tif");
        Gdal.run("gdal_create", "-outsize", 20_000, 5_001, "-co", "SPARSE_OK=YES", "-co", "TILED=YES", file);
        assertThatThrownBy(() -> read(file)).hasMessageContainingAll("over the limit of 100,000,000 cells", "-projwin");
    }

    @Test
    void aFileThatIsCutOffAnywhereIsRefused() throws Exception {
        byte[] whole = Files.readAllBytes(made(UTM + "-co COMPRESS=LZW -co BLOCKYSIZE=4"));
        for (int length = 4; length < whole.length; length += 13) {
            Path part = Files.write(folder.resolve("part.tif"), Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> read(part))
                    .isInstanceOf(InputException.class)
                    .hasMessageMatching(".*(cut off|damaged).*");
        }
    }
}
