package org.flagstar.app.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.flagstar.app.release.Release.answer;
import static org.flagstar.app.release.Release.at;
import static org.flagstar.app.release.Release.json;
import static org.flagstar.app.release.Release.number;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flagstar.app.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A script that was written for version 1.0.0 still works. Add to these tables, but change no row. */
class ReleasedCommandsTest {
    static Stream<Arguments> answers() throws IOException {
        List<String> lines = Files.readAllLines(Release.FILES.resolve("answers.txt"));
        return IntStream.range(0, lines.size() / 2)
                .mapToObj(i -> Arguments.of(lines.get(2 * i).substring("$ ".length()), lines.get(2 * i + 1)));
    }

    /** Wording may change, a bound may tighten, and another best play may be shown. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("answers")
    void jsonKeepsItsFieldsAndValues(String command, String released) {
        Object today = json(answer(command));
        String free = "reason|notes|lowerBound|gap|moves|fewestMoves";
        if (command.startsWith("flag")) {
            // The spacing of rows is searched for.
            free += "|stars|meanDistance|maxDistance";
            assertThat(number(today, "layouts", 0, "meanDistance"))
                    .isLessThanOrEqualTo(number(json(released), "layouts", 0, "meanDistance") * (1 + 1e-8));
        }
        Release.assertKeepsValues(today, json(released), free);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5 | 1.4 1                                       |                       | 0.206166797945
            6 | 1.4 1                                       | --symmetry left-right | 0.184989065895
            6 | 1.4 1                                       | --symmetry top-bottom | 0.184989065895
            6 | 1.4 1                                       | --symmetry both       | 0.184989065895
            6 | 1.4 1                                       | --symmetry half-turn  | 0.184989065895
            2 | --region yard.wkt --fixed well.txt          |                       | 73.802638425
            3 | --region islands.geojson                    |                       | 328.111456111
            2 | --demand shops.csv --weight sales           |                       | 74.3002725383
            2 | --demand towns.csv --weight people          |                       | 70.4678543021
            2 | --demand shops.csv --region yard.wkt        |                       | 87.1235831032
            """)
    void plainPointsScoreNoWorse(int count, String job, String options, double released, @TempDir Path folder)
            throws IOException {
        String points = answer(count + " " + job + (options == null ? "" : " " + options));
        assertThat(points).matches("(-?[\\d.]+,-?[\\d.]+\n){" + count + "}");

        Path file = Files.writeString(folder.resolve("points.txt"), points);
        assertThat(number(json(answer("score " + file + " " + job + " --json")), "meanDistance"))
                .isLessThanOrEqualTo(released * (1 + 1e-8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            place 1 2 1 --decimals 3                                   ; 1\\.000,0\\.500\\n
            1 2 1 --decimals=1 --effort=0.5 --seed=-7 --threads=2      ; 1\\.0,0\\.5\\n
            1 2 1 --decimals 1 --format plain                          ; 1\\.0,0\\.5\\n
            1 2 1 --format csv                                         ; x,y,point,fixed,area,mean_distance,max_distance.*
            1 2 1 --format geojson                                     ; .*"FeatureCollection".*
            1 2 1 --format svg                                         ; .*<svg.*
            1 2 1 --format png                                         ; .PNG.*
            1 --region islands.geojson --each                          ; (10\\.\\d+,55\\.\\d+\\n){2}
            --region islands.geojson --each --count-from wanted        ; (10\\.\\d+,55\\.\\d+\\n){3}
            --region islands.geojson --each --one-per 356000           ; (10\\.\\d+,55\\.\\d+\\n){5}
            1 --region islands.geojson --where code=012                ; 10\\.03\\d+,55\\.\\d+\\n
            1 --region islands.geojson --crs planar --format csv       ; x,y,.*
            1 --region written/yard-cells.gpkg --layer yard-cells      ; [\\d.]+,[\\d.]+\\n
            1 --demand written/shops-points.gpkg --demand-layer shops-points --weight weight ; 150(\\.0*)?,280(\\.0*)?\\n
            score written/plain.txt 1.4 1                              ; .*0\\.2061667979.*
            flag 6 --effort 0.5 --seed 3 --threads 1                   ; .*symmetric.*
            flag 6 --layout rows --format svg                          ; .*<svg.*
            flag 6 --layout rows --format png                          ; .PNG.*
            coins star                                                 ; .*7.*
            coins slide --table 3-4                                    ; .*yes.*yes.*
            --version                                                  ; flagstar \\d+\\.\\d+\\.\\d+.*
            -V                                                         ; flagstar \\d+\\.\\d+\\.\\d+.*
            """)
    void printsWhatItPrinted(String command, String pattern) {
        assertThat(answer(command)).matches("(?s)" + pattern);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 2 1 --decimals 1 -o                        | a.txt     | 1.0,0.5
            1 2 1 --output                               | a.CSV     | x,y,point
            1 2 1 -o                                     | a.json    | FeatureCollection
            1 2 1 -o                                     | a.svg     | <svg
            1 2 1 -o                                     | a.png     | PNG
            1 2 1 --format gpkg -o                       | a.data    | SQLite format 3
            1 2 1 --format geopackage -o                 | a.data    | SQLite format 3
            score well.txt 400 200 -o                    | a.geojson | mean_distance
            score well.txt 400 200 --format csv -o       | a.data    | x,y,point,fixed,area
            score well.txt 400 200 --output              | a.svg     | <svg
            score well.txt 400 200 --cells               | a.csv     | WKT,point,fixed,area
            score well.txt --demand shops.csv --assignments | a.csv  | shop,x,y,sales,site,distance
            flag 6 --layout rows -o                      | a.svg     | <svg
            flag 6 --layout rows --output                | a.png     | PNG
            coins star 5/2 -o                            | a.html    | <html
            coins star --output                          | a.html    | <html
            coins slide 3 -o                             | a.html    | <html
            coins slide 3 --output                       | a.html    | <html
            """)
    void writesTheFileThatItWrote(String command, String name, String excerpt, @TempDir Path folder)
            throws IOException {
        answer(command + " " + folder.resolve(name));
        assertThat(Files.readString(folder.resolve(name), StandardCharsets.ISO_8859_1))
                .contains(excerpt);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --layout best                            | best       |
            --layout rows                            | rows       |
            --layout symmetric --symmetry left-right | symmetric  | left-right
            --layout symmetric --symmetry top-bottom | symmetric  | top-bottom
            --layout symmetric --symmetry both       | symmetric  | both
            --layout symmetric --symmetry half-turn  | symmetric  | half-turn
            """)
    void aFlagHasItsLayouts(String options, String name, String symmetry) {
        Object layout = at(json(answer("flag 4 --json " + options)), "layouts", 0);

        assertThat(at(layout, "layout")).isEqualTo(name);
        assertThat(at(layout, "symmetry")).isEqualTo(symmetry);
        assertThat((List<?>) at(layout, "stars")).hasSize(4);
    }

    @Test
    void aDashIsStandardInput() {
        assertThat(number(json(Outcome.of("score - 1 1 --json", "0.5,0.5\n").out()), "maxDistance"))
                .isBetween(0.707106781, 0.707106782);
        assertThat(number(json(Outcome.of("coins star - --json", "a-b\nb-c\n").out()), "maximum"))
                .isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 2 1", "flag 4 --layout rows --format svg"})
    void theSummaryGoesToStandardErrorUnlessQuiet(String command) {
        assertThat(Release.run(command).error()).isNotEmpty();
        assertThat(Release.run(command + " --quiet")).isEqualTo(new Outcome(0, answer(command), ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"place", "score", "flag", "coins star", "coins slide", "serve"})
    void everyCommandHasHelpAndAVersion(String command) {
        assertThat(answer(command + " --help")).contains("flagstar", command).isEqualTo(answer(command + " -h"));
        assertThat(answer(command + " --version"))
                .isEqualTo(answer(command + " -V"))
                .isEqualTo(answer("--version"));
    }

    @Test
    void servePrintsItsAddress() {
        assertThat(answer("serve --port 0")).containsPattern("http://127\\.0\\.0\\.1:\\d+/");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 1 1",
                "2 1",
                "2 1 1 --no-such-option",
                "2 1 1 --symmetry sideways",
                "2 --region no-such-file.wkt",
                "2 --region well.txt",
                "2 --demand towns.csv --weight no-such-column",
                "score no-such-file.txt 1 1 --json",
                "flag 5 --rows 2-2",
                "coins star --after 1-2",
                "coins slide --distances x",
                "serve --port 70000"
            })
    void badInputIsStatus2AndOneLine(String command) {
        Outcome outcome = Release.run(command);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.error()).startsWith("flagstar: ").hasLineCount(1);
    }

    @Test
    void aSkippedFeatureIsStatus3(@TempDir Path folder) throws IOException {
        String islands = Files.readString(Release.FILES.resolve("islands.geojson"));
        Path file =
                Files.writeString(folder.resolve("a.geojson"), islands.replace("\"wanted\": 1", "\"wanted\": null"));

        Outcome outcome = Release.run("--region " + file + " --each --count-from wanted");

        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.out()).hasLineCount(2);
    }
}
