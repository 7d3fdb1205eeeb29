package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A site has one name wherever a person sees it, and keeps its id wherever a program does. */
class SiteNamesTest {
    private static final String JOB = "1 --demand @towns.csv --weight people --candidates @lots.csv --fixed @old.csv";

    private Workspace files;

    @BeforeEach
    void writeTowns(@TempDir Path folder) throws IOException {
        files = new Workspace(folder);
        files.write("towns.csv", "town,lon,lat,people\nAsh,9.5,48.2,10\nElm,9.7,48.2,20\n");
    }

    private void writeSites(String header, String chosen, String other, String fixed) throws IOException {
        files.write("lots.csv", "lon,lat," + header + "\n9.51,48.2," + chosen + "\n9.6,48.3," + other + "\n");
        files.write("old.csv", "lon,lat," + header + "\n9.71,48.2," + fixed + "\n9.8,48.3," + other + "\n");
    }

    private static List<String> all(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id,name       | 1,Mill      | 2,Pier      | 3,Fort      |            | Mill        | Fort
            id,Depot name | 1,Mill      | 2,Pier      | 3,Fort      |            | Mill        | Fort
            owner,code    | town,L-1    | town,L-2    | town,S-7    |            | L-1         | S-7
            id,name       | L1,         | L2,Pier     | S7,         |            | L1          | S7
            id,depth      | 5,1e3       | 6,2e3       | 7,3e3       |            | candidate 5 | fixed site 7
            name,street   | Mill,Weir   | Pier,Quay   | Fort,Hill   | street     | Weir        | Hill
            """)
    void candidatesAndFixedSitesAreNamedByOneRuleEverywhere(
            String header, String chosen, String other, String fixed, String label, String newName, String fixedName)
            throws IOException {
        writeSites(header, chosen, other, fixed);
        String job = JOB + (label == null ? "" : " --label " + label);

        assertThat(all(
                        "<wpt[^>]*><name>(.*?)<",
                        files.run(job + " --format gpx").out()))
                .startsWith(newName, fixedName);
        assertThat(all(
                        "<Placemark><name>(.*?)<",
                        files.run(job + " --format kml").out()))
                .startsWith(newName, fixedName);
        assertThat(all(
                        "class=\"label\"[^>]*>(.*?)<",
                        files.run(job + " --format svg --report @r.html").out()))
                .contains("1 " + newName, "2 " + fixedName);
        assertThat(String.join("", files.lines("r.html"))).contains(">" + newName + "</td>", ">" + fixedName + "</td>");
    }

    @Test
    void theSummaryNamesTheChoiceAndProgramsKeepTheIds() throws IOException {
        writeSites("id,name", "1,Mill", "2,Pier", "3,Fort");

        Outcome outcome = files.run(JOB + " --json --assignments @served.csv");

        assertThat(outcome.error().lines()).contains("Chosen: Mill");
        assertThat(outcome.out()).contains("\"sites\":[\"1\"]");
        assertThat(files.lines("served.csv").get(1)).contains(",\"1\",").endsWith(",\"Fort\"");
    }

    @Test
    void aLabelDoesNotCostAPlacemarkItsAttributeName() throws IOException {
        writeSites("name,street", "Mill,Weir", "Pier,Quay", "Fort,Hill");

        assertThat(files.run(JOB + " --label street --format gpx").out()).contains("<ogr:source_name>Mill<");
    }

    @Test
    void freeSitesNearOneTownGetWaypointsOfDifferentNames() throws IOException {
        files.write("homes.csv", "town,lon,lat\nAsh,9.5,48.2\nAsh,9.7,48.2\n");

        Outcome outcome = files.run("2 --demand @homes.csv --label town --format gpx");

        assertThat(all("<name>(.*?)<", outcome.out())).containsExactly("1 Ash", "2 Ash");
    }

    @Test
    void anOldSampleKeepsItsNameAmongThePointsOfEachField() throws IOException {
        files.write("field.csv", "name,WKT\nTop,\"SRID=4326;POLYGON((9 48,9.1 48,9.1 48.1,9 48.1,9 48))\"\n");
        files.write("old.csv", "name,lon,lat\nS-2019,9.01,48.01\n");

        Outcome outcome = files.run("1 --region @field.csv --each --fixed @old.csv --format gpx");

        assertThat(all("<name>(.*?)<", outcome.out())).containsExactly("Top 1-1", "S-2019");
    }

    @Test
    void gpxLongitudesStayUnder180() throws IOException {
        files.write("isle.wkt", "SRID=4326;POLYGON((179 -17,180 -17,180 -16,179 -16,179 -17))");
        files.write("edge.csv", "lon,lat\n180,-16.5\n");

        String points = files.run("1 --region @isle.wkt --fixed @edge.csv --format gpx --cells @cells.gpx")
                .out();

        for (String gpx : List.of(points, String.join("", files.lines("cells.gpx")))) {
            assertThat(all("lon=\"(.*?)\"", gpx).stream().map(Double::valueOf))
                    .allMatch(longitude -> longitude >= 179 && longitude < 180)
                    .anyMatch(longitude -> longitude > 179.9999999);
        }
    }
}
