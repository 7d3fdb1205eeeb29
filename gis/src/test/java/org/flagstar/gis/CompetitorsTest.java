package org.flagstar.gis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.Objective;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompetitorsTest {
    /**
     * The rival's place would be the best. At Mill we win 4/5 of North and 1/10 of South, which is better than at Dock.
     */
    private static final String COSTS = """
            site,demand,cost
            Rival,North,2
            Rival,South,1
            Mill,North,1
            Mill,South,3
            Dock,North,6
            Dock,South,1
            """;

    @TempDir
    Path folder;

    private InputFile file(String name, String text) throws IOException {
        return InputFile.of(Files.writeString(folder.resolve(name), text));
    }

    private RequestReader against(String rivals) throws IOException {
        return RequestReader.create().withCosts(file("costs.csv", COSTS)).withCompetitors(file("rivals.csv", rivals));
    }

    private static LayerResult place(RequestReader reader, int count) throws InputException {
        return reader.read(note -> {}).withObjective(Objective.MARKET).place(Count.of(count));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "id\nMill\nDock\n", "id\nRival\nMill\nDock\n", "id,x,y\nMill,300,400\nDock,500,600\n"})
    void aCompetitorInATableIsNoCandidate(String candidates) throws Exception {
        RequestReader reader = against("id\nRival\n");

        LayerResult result =
                place(candidates.isEmpty() ? reader : reader.withCandidates(file("lots.csv", candidates)), 1);

        assertThat(result.goalValue()).isCloseTo(0.45, within(1e-12));
        assertThat(result.isOptimal()).isTrue();
    }

    @Test
    void refusesACompetitorThatIsInNoRow() {
        assertThatThrownBy(() -> place(against("id\nRival\nRivel\n"), 1))
                .hasMessageContainingAll("rivals.csv", "'Rivel' is in no row");
    }

    @Test
    void refusesACompetitorThatIsFixedOrNamedTwice() {
        assertThatThrownBy(() -> place(against("id\nRival\n").withFixed(file("ours.csv", "id\nRival\n")), 1))
                .hasMessageContaining("cannot be a competitor too");
        assertThatThrownBy(() -> place(against("id\nRival\nRival\n"), 1))
                .hasMessageContaining("name each competitor once");
    }

    @Test
    void aSiteMayOpenBesideACompetitor() throws Exception {
        LayerResult result = place(
                RequestReader.create()
                        .withDemand(file("homes.csv", "x,y\n300,400\n"))
                        .withCandidates(file("lots.csv", "x,y\n300,500\n300,700\n"))
                        .withCompetitors(file("rivals.csv", "x,y\n300,500\n")),
                1);

        assertThat(result.goalValue()).isEqualTo(0.5);
        assertThat(result.codedNotes()).anyMatch(note -> note.code() == NoteCode.SAME_PLACE);
    }
}
