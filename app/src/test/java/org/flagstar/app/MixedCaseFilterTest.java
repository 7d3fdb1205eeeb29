package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A filter on a column that spells one value in two cases. */
class MixedCaseFilterTest {
    private static Outcome run(Path folder, String options) throws IOException {
        Workspace files = new Workspace(folder);
        files.write("shops.csv", "x,y,state\n1,1,open\n2,5,Open\n4,2,shut\n7,7,shut\n");
        return files.run("1 --demand @shops.csv --json " + options);
    }

    @ParameterizedTest
    @CsvSource({"state=open, leaves this row out, 1", "state!=open, keeps this row, 3"})
    void isRefusedUntilAccepted(String condition, String cause, double rows, @TempDir Path folder) throws IOException {
        run(folder, "--where " + condition)
                .assertOneLineOnly(2, "line 3: state is 'Open' and not 'open', so the condition " + cause);

        Outcome accepted = run(folder, "--where " + condition + " --accept similar-names");

        assertThat(accepted.number("totalWeight")).isEqualTo(rows);
        assertThat(accepted.out()).containsOnlyOnce("similar-names");
    }

    @ParameterizedTest
    @CsvSource({"--where state=shut", "--where state!=open --where state!=Open"})
    void isNotDoubtedWhereTheCaseMakesNoDifference(String options, @TempDir Path folder) throws IOException {
        assertThat(run(folder, options).number("totalWeight")).isEqualTo(2);
    }
}
