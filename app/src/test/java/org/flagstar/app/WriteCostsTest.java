package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A street along the equator with homes beside it. One is too far from it, and one has no location. */
class WriteCostsTest {
    private static final Pattern FIGURE =
            Pattern.compile("\"(meanDistance|maxDistance|unservedWeight|coveredShare|marketShare)\":[^,}]*");

    private Workspace files;

    @BeforeEach
    void writeTheInputs(@TempDir Path folder) throws IOException {
        files = new Workspace(folder);
        files.write("street.wkt", "LINESTRING (3 0, 3.05 0)");
        files.write(
                "homes.csv",
                "name,kind,people,lon,lat\n=a,x,3,3,0\nb,y,2,3.01,0.001\nG\u00f6d,x,5,3.03,0\nfar,x,1,3.02,0.1\nlost,x,1,,\ne,x,4,3.05,0\n");
        files.write("lots.csv", "name,lon,lat\n@lot,3.002,0\nmid,3.025,0\nend,3.045,0.002\n");
        files.write("nameless.csv", "lon,lat\n3.012,0\n3.045,0.002\n");
        files.write("clashing.csv", "id,lon,lat\n1,3.012,0\nown,3.045,0.002\n");
    }

    private static List<String> figuresOf(Outcome outcome) {
        assertThat(outcome.status()).as(outcome.error()).isZero();
        return FIGURE.matcher(outcome.out()).results().map(MatchResult::group).toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1..2 --candidates @lots.csv --within 10min",
                "1 --candidates @lots.csv --candidate-id name --demand-id name --encoding utf-8 --decimal-mark comma",
                "1 --candidates @lots.csv --where kind=x --fixed @nameless.csv",
                "2 --candidates @lots.csv --fixed @clashing.csv --capacity 5",
                "1 --candidates @lots.csv --goal market --competitors @nameless.csv",
                "2 --candidates @homes.csv --accept no-coordinates",
                "score @nameless.csv",
                "score @clashing.csv --candidates @lots.csv"
            })
    void theTableGivesTheSameAnswer(String job) {
        String command = job + " --demand @homes.csv --weight people --json ";
        Outcome byRoad = files.run(command + "--roads @street.wkt --travel foot --write-costs @costs.csv");
        assertThat(byRoad.out()).contains("with --cost-unit min");
        assertThat(figuresOf(files.run(command + "--costs @costs.csv --cost-unit min")))
                .isNotEmpty()
                .isEqualTo(figuresOf(byRoad));
    }

    @Test
    void straightLinesAreWrittenInTheUnitOfTheOutputAndRaiseNoDoubt() throws IOException {
        files.write("homes.csv", "id,x,y\n-a,502873,0\nb,500009,0\n");
        files.write("lots.csv", "x,y\n500000,0\n");
        String command = "1 --demand @homes.csv --candidates @lots.csv --crs 32631 --units km --json ";
        Outcome straight = files.run(command + "--write-costs @costs.csv");
        assertThat(files.lines("costs.csv"))
                .containsExactly("site,demand,cost", "\"1\",\"'-a\",2.8730", "\"1\",\"b\",0.009");
        assertThat(figuresOf(files.run(command + "--costs @costs.csv --cost-unit km")))
                .isEqualTo(figuresOf(straight));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1                                            | --write-costs needs --candidates
            1 --candidates @lots.csv --costs @lots.csv   | --write-costs cannot go with --costs
            1 --candidates @lots.csv -o @costs.csv       | another file than that of --output
            1 --candidates @lots.csv --demand-id kind    | as an earlier row has
            1 --candidates @keyed.csv                    | name the column that is meant with --candidate-id
            1 --candidates @lots.csv --fixed @wrong.csv  | is the candidate '2', but its name '1' is another site's
            """)
    void aTableThatCouldNotBeReadBackIsRefused(String job, String words) throws IOException {
        files.write("keyed.csv", "lot_id,lon,lat\n2,3.002,0\n1,3.025,0\n");
        files.write("wrong.csv", "id,lon,lat\n1,3.025,0\n");
        assertThat(files.run(job + " --demand @homes.csv --write-costs @costs.csv")
                        .error())
                .contains(words);
        assertThat(files.folder().resolve("costs.csv")).doesNotExist();
    }
}
