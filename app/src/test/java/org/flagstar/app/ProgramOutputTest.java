package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.flagstar.gis.Count;
import org.flagstar.gis.LayerReader;
import org.flagstar.gis.LayerRequest;
import org.flagstar.placement.NoteCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramOutputTest {
    @TempDir
    private Path folder;

    @Test
    void placeHasEveryFieldOfScoreAndThePointsAsPrinted() throws IOException {
        Path points = folder.resolve("points.txt");
        String json = run("5", "1.4", "1.0", "--json", "-o", points.toString()).out();
        Map<String, Object> placed = parse(json);
        assertThat(placed)
                .containsAllEntriesOf(parse(
                        run("score", points.toString(), "1.4", "1.0", "--json").out()));
        assertThat(placed)
                .containsEntry("unit", null)
                .containsEntry("notes", List.of())
                .containsEntry("optimal", false);
        assertThat(json).contains("\"points\":[[" + String.join("],[", Files.readAllLines(points)) + "]]");
    }

    @ParameterizedTest
    @CsvSource({"4326, m", "3857, m", "32633, m", "27700, m", "2264, ft", "planar,"})
    void theUnitIsThatOfTheDistances(String crs, String unit) throws IOException {
        Path region = Files.writeString(folder.resolve("a.wkt"), "POLYGON ((0 0, 2 0, 0 2, 0 0))");
        assertThat(parse(run("1", "--region", region.toString(), "--crs", crs, "--json")
                        .out()))
                .containsEntry("unit", unit);
    }

    @Test
    void notesHaveCodesAndOnlyTheCommandNamesOptions() throws IOException {
        Path towns = Files.writeString(folder.resolve("towns.csv"), "x,y,pop\n0,0,5\n4,0,1\n");
        Map<String, Object> placed =
                parse(run("2", "--demand", towns.toString(), "--json").out());
        assertThat(placed).containsEntry("optimal", true);
        assertThat(placed.get("notes").toString()).contains("code=unweighted", "--weight pop", "code=few-points");
        assertThat(LayerRequest.ofDemand(LayerReader.readPoints(towns, note -> {}), null)
                        .place(Count.of(1))
                        .codedNotes())
                .singleElement()
                .satisfies(note -> {
                    assertThat(note.code()).isEqualTo(NoteCode.UNWEIGHTED);
                    assertThat(note.arguments()).containsExactly("pop");
                    assertThat(note.message()).doesNotContain("--");
                });
    }

    @Test
    void everyLineOfProgressIsAnObjectWithAFraction() {
        Outcome placed = run("30", "1", "1", "--decimals", "0", "--effort", "0.1", "--progress", "json");
        List<Map<String, Object>> lines =
                placed.error().lines().map(ProgramOutputTest::parse).toList();
        assertThat(lines.stream()
                        .map(line -> ((Number) line.get("fraction")).doubleValue())
                        .toList())
                .hasSizeGreaterThan(2)
                .isSorted()
                .endsWith(1.0);
        assertThat(placed.error()).contains("\"note\":{\"code\":\"repeated-points\"");
        assertThat(placed.out())
                .isEqualTo(run("30", "1", "1", "--decimals", "0", "--effort", "0.1")
                        .out());
    }

    @Test
    void standardOutputHoldsOneThing() {
        assertThat(run("5", "1", "1", "--json", "--format", "csv").error()).contains("--format needs --output");
    }

    private static Map<String, Object> parse(String text) {
        return new org.openqa.selenium.json.Json().toType(text, org.openqa.selenium.json.Json.MAP_TYPE);
    }

    private static Outcome run(String... words) {
        return Outcome.of(List.of(words), "", new Outcome.FixedInterruption(false));
    }
}
