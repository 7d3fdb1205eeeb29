package org.flagstar.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.flagstar.gis.internal.crs.CrsText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputCommandsTest {
    private static final String SQUARE = "POLYGON ((0 0, 1 0, 1 1, 0 1, 0 0))";
    private static final String CLINICS = "name,kind,open,x,y\na,gp,yes,0,1\nb,gp,no,10,1\nc,dentist,yes,20,1\n";

    @TempDir
    Path folder;

    /** An @ stands for the folder. */
    private Outcome run(String commandLine, String input) {
        return Outcome.of(commandLine.replace("@", folder + "/"), input);
    }

    private void save(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --where kind!=gp                                       | 20,1
        --where kind=gp --where open!=yes                      | 10,1
        --where kind=gp --demand-where open=yes                | 0,1
        --demand-where name!=a --demand-where=name!=c          | 10,1
        """)
    void everyConditionMustHold(String options, String site) {
        assertThat(run("1 --demand - --decimals 0 " + options, CLINICS).out()).isEqualTo(site + "\n");
    }

    @Test
    void besideARegionEachOptionFiltersItsOwnFile() throws IOException {
        save("zones.csv", "zone;shape\nnear;POLYGON ((0 0, 5 0, 5 5, 0 5))\nfar;POLYGON ((30 0, 35 0, 35 5, 30 5))\n");
        assertThat(run(
                                "1 --demand - --region @zones.csv --where zone!=near --demand-where name=a --decimals 0",
                                CLINICS)
                        .out())
                .isEqualTo("30,1\n");
    }

    @Test
    void conditionsThatChooseNothingOrAllAreToldApart() {
        run("1 --demand - --where name=a --where open=no", CLINICS)
                .assertOneLineOnly(2, "no feature meets all 2 conditions");
        run("1 --demand - --where name=a --where open=nay", CLINICS).assertOneLineOnly(2, "the values are");
        run("1 --demand - --where !=a", CLINICS).assertOneLineOnly(2, "KEY!=VALUE");
        run("1 1 1 --demand-where a=b", "").assertOneLineOnly(2, "--demand-where needs --demand");
        run("1 --demand - --where kind!=GP", CLINICS).assertOneLineOnly(2, "only in case");
        assertThat(run("1 --demand - --where kind!=vet --json", CLINICS).out()).contains("unused-condition");
    }

    @Test
    void anyOneInputMayBeStandardInput() {
        assertThat(run("1 --region - --decimals 2", SQUARE).out()).isEqualTo("0.50,0.50\n");
        assertThat(run("1 2 1 --fixed - --decimals 1", "0.5,0.5").out()).isEqualTo("1.5,0.5\n");
        run("1 --region - --fixed -", SQUARE).assertOneLineOnly(2, "--region and --fixed are each -");
        run("score - --demand -", CLINICS).assertOneLineOnly(2, "POINTS and --demand are each -");
    }

    @Test
    void aLayerMayBeNamedAsQgisCopiesIt() throws IOException {
        run("1 --demand - --where name=b -o @one.gpkg", CLINICS);
        Files.move(folder.resolve("one.gpkg"), folder.resolve("two.gpkg"));
        run("1 --demand - --where name=c -o @two.gpkg", CLINICS);
        assertThat(run("1 --demand @two.gpkg|layername=one --decimals 0", "").out())
                .isEqualTo("10,1\n");
        assertThat(run("score @two.gpkg|layername=two|geometrytype=Point --demand @two.gpkg|layername=one --json", "")
                        .out())
                .contains("\"meanDistance\":10.0,");
        run("1 --demand @two.gpkg", "").assertOneLineOnly(2, "FILE|layername=NAME");
        run("1 --demand @two.gpkg|layername=one --layer two", "").assertOneLineOnly(2, "cannot go with |layername=one");
        run("1 --demand @two.gpkg|layername=one|subset=a", "").assertOneLineOnly(2, "--demand-where");
        run("1 --demand @two.gpkg|layername=one -o @two.gpkg", "").assertOneLineOnly(2, "another file than the input");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        windows-1250 | Łódź;Plzeň                             | --encoding windows-1250 | false
        KOI8-R       | Омск                                   | --encoding KOI8-R       | false
        windows-1252 | Gießen;Besançon                        |                         | true
        windows-1251 | Москва;Казань;Самара;Пермь;Новосибирск | --encoding windows-1251 | false
        UTF-8        | Łódź;Омск                              |                         | false
        """)
    void textKeepsItsLettersAndAGuessIsNoted(String charset, String names, String option, boolean isNoted)
            throws IOException {
        Files.writeString(
                folder.resolve("in.csv"),
                "name,x,y\n" + names.replace(";", ",1,2\n") + ",3,4\n",
                Charset.forName(charset));
        Outcome outcome = run("1 --demand @in.csv --json --assignments @out.csv " + Objects.toString(option, ""), "");
        assertThat(Files.readString(folder.resolve("out.csv"))).contains(names.split(";"));
        assertThat(outcome.out().contains("\"encoding\"")).isEqualTo(isNoted);
    }

    @Test
    void aStrayByteDoesNotSpoilTheRestOfUtf8() throws IOException {
        Files.write(
                folder.resolve("in.csv"),
                (new String("n,x,y\nMalmö,1,2\n".getBytes(UTF_8), ISO_8859_1) + "L\u00e9,3,4\n").getBytes(ISO_8859_1));
        assertThat(run("1 --demand @in.csv --encoding UTF-8 --assignments @out.csv", "")
                        .error())
                .contains("read as UTF-8", "--encoding");
        assertThat(Files.readString(folder.resolve("out.csv"))).contains("Malmö");
        run("1 --demand @in.csv --encoding klingon", "")
                .assertOneLineOnly(2, "--encoding must be the name of an encoding");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        thousands   | 504.626 | n,lon,lat,k/a,5,50,3.125/b,6,51,1.501/c,7,52,500 | --weight k --accept thousands
        totals-row  | 120  | n,lon,lat,k/a,5,50,10/b,6,51,20/c,7,52,30/All,6,51,60 | --weight k --accept totals-row
        totals-row  | 2246 | n,lon,lat,k/a,5,50,1000/Land,6,51,1123/c,7,52,123     | --weight k --accept totals-row
        totals-row  | 3    | n,lon,lat/a,5,50/Summe,6,51/c,7,52                    |
        zero-row    | 3    | n,lon,lat/a,5,50/b,0,0/c,7,52                         | --accept zero-row
        zero-row    | 4    | x,y/500100,5400000/0,0/500200,5400100/500300,5400050  | --accept zero-row
        hemisphere  | 4    | lon,lat/-90,40/-80,35/85,38/-100,42                   | --accept hemisphere
        hemisphere  | 2    | lon,side,lat/90,W,40/80,W,35                          | --accept hemisphere
        unserved    | 2    | n,x,y/a,1,2/b,,/c,NA,NA/d,3,4                         |
        skipped-row | 2    | n,x,y/a,1,2/# 7 Mill Lane,5,6/d,3,4                   |
        unweighted  | 2    | x,y,POP2020/1,2,30/3,4,50                             |
                    | 60   | n,lon,lat,k/a,5,50,10/b,6,51,20/c,7,52,30             | --weight k
                    | 5.75 | n,lon,lat,k/a,5,50,1.125/b,6,51,0.625/c,7,52,4        | --weight k
                    | 4    | x,y,pop_rank/0,0,1/9,0,2/0,9,3/9,9,4                  |
                    | 4    | lon,lat/-179,-17/-178,-16/179,-17/-178,-18            |
        """)
    void aDoubtfulTableGetsItsNoteAndACleanOneNone(String code, String weight, String table, String option) {
        Outcome outcome =
                run("1 --demand - --effort 0.01 --json " + Objects.toString(option, ""), table.replace('/', '\n'));
        assertThat(outcome.out()).containsPattern("\"totalWeight\":" + weight + "(\\.0)?,");
        assertThat(Pattern.compile("\"code\":\"([a-z-]+)")
                        .matcher(outcome.out())
                        .results()
                        .map(found -> found.group(1)))
                .containsExactlyElementsOf(Stream.ofNullable(code).toList());
    }

    @Test
    void cellsAreWrittenBackAsTheyWereAndNoneRuns() throws IOException {
        String table = "\"my\nname\",x,y\n\"\n# 3 Elm St\",1,2\n\" b \",3,4\n+1-555-0100,5,6\n-,7,8\n";
        run("1 --demand - --assignments @a.geojson", table);
        run("1 --demand - --assignments @a.csv", table);
        assertThat(Files.readString(folder.resolve("a.geojson")))
                .contains("\"my\\nname\":\"\\n# 3 Elm St\"", "\" b \"", "\"+1-555-0100\"");
        assertThat(Files.readString(folder.resolve("a.csv")))
                .contains("\n\"\n# 3 Elm St\",1,2,", "\n\" b \",3", "\n\"'+1-555-0100\",5", "\n-,7");
        run("1 --demand -", "flat,x,y,remark\n1,2,3,a\n#4,5,6,\n")
                .assertOneLineOnly(2, "line 3: could be a comment or a row");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x,y\n1,2", "lon,lat\n1,2"})
    void sidecarsOfOtherFilesStay(String demand) throws IOException {
        String prj = CrsText.WGS84;
        save("a.csvt", "\"Real\",\"Real\"\n");
        save("a.prj", prj);
        assertThat(run("1 --demand - -o @a.csv", demand).error()).contains("a.csvt was not written by Flagstar");
        assertThat(folder.resolve("a.csvt")).hasContent("\"Real\",\"Real\"");

        run("1 --demand - -o @b.csv", "lon,lat\n1,2");
        save("b.prj", prj);
        assertThat(run("1 --demand - -o @b.csv", demand).status()).isZero();
        assertThat(List.of("a.prj", "b.prj"))
                .allSatisfy(name ->
                        assertThat(Files.readString(folder.resolve(name))).isEqualTo(prj));
    }

    @Test
    void cellsInCsvAreARegionInTheirOwnSystem() {
        String direct =
                run("1 --region - --cells @cells.csv", "SRID=4326;" + SQUARE).out();
        assertThat(run("1 --region @cells.csv", "").out()).isNotEmpty().isEqualTo(direct);
    }

    @Test
    void mixedGeometryGivesWhatFitsAndANote() {
        String mixed = "POINT (5 6)\n" + SQUARE + "\nLINESTRING (0 0, 1 1)";
        Outcome region = run("1 --region - --decimals 1", mixed);
        assertThat(region.out()).isEqualTo("0.5,0.5\n");
        assertThat(region.error()).contains("not polygons: feature 1 and 1 more");
        Outcome demand = run("1 --demand - --decimals 0", mixed);
        assertThat(demand.out()).isEqualTo("5,6\n");
        assertThat(demand.error()).contains("not points: feature 2 and 1 more");
    }

    @Test
    void aFormatInWgs84IsRefusedForAPlaneBeforeTheSearch() {
        run("1000000 1 1 --format gpx", "").assertOneLineOnly(2, "always in WGS 84");
        run("1000000 1 1 --cells @a.kmz", "").assertOneLineOnly(2, "a.kmz: KML and GPX");
    }

    @Test
    void assignmentsInAWorkbookAreDemandAgain() {
        String table = "zip,lon,lat,k\n007,5,50,3\n010,6,51,1\n";
        String direct =
                run("1 --demand - --weight k --assignments @a.xlsx", table).out();
        assertThat(run("1 --demand @a.xlsx --weight k --assignments @b.csv", "").out())
                .isNotEmpty()
                .isEqualTo(direct);
        assertThat(folder.resolve("b.csv")).content().contains(",\"007\",3,1,");
    }

    @Test
    void pointsThatMirrorTheirRegionAreNoted() throws IOException {
        save("county.wkt", "SRID=4326;POLYGON ((-88 41, -87 41, -87 42, -88 42))");
        assertThat(run("1 --region @county.wkt --demand - --effort 0.01", "lat,lon\n41.5,87.5")
                        .error())
                .contains("the other sign of longitude");
        assertThat(run("1 --region @county.wkt --fixed - --effort 0.01", "-87.5,-41.5")
                        .error())
                .contains("the other sign of latitude");
    }

    @Test
    void aRowThatIsFilteredOutIsNotDoubted() {
        assertThat(run("1 --demand - --demand-where n!=b --json", "n,lon,lat\na,5,50\nb,0,0\nc,7,52")
                        .out())
                .contains("\"notes\":[]");
    }

    @Test
    void weightsBesideWellKnownTextMayBeGroupedToo() {
        assertThat(run("1 --demand - --weight k", "k;wkt\n4.200;POINT (1 1)\n1.340;POINT (9 1)")
                        .error())
                .contains("the point in '4.200' could mark");
    }

    @Test
    void aRefusalOfGarbledTextNamesTheEncoding() throws IOException {
        Files.writeString(folder.resolve("in.csv"), "lon,lat\n116°23'E,39°54'N\n", Charset.forName("GBK"));
        run("1 --demand @in.csv", "").assertOneLineOnly(2, "name its encoding");
        assertThat(run("1 --demand @in.csv --encoding GBK", "").out()).startsWith("116.38333");
    }
}
