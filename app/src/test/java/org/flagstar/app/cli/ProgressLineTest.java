package org.flagstar.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    @Test
    void aShortRunShowsNothing() {
        assertThat(drawnAt(0, 500, 999)).isEmpty();
    }

    @Test
    void aLongRunIsRedrawnAFewTimesASecondAndThenWiped() {
        assertThat(drawnAt(1000, 1100, 1500))
                .matches("\r50% done, mean distance 0.25 [^\r\n]*\r75% done, [^\r\n]*\r {50,79}\r");
    }

    /** Reports progress at these moments of a run of two seconds. */
    private static String drawnAt(long... milliseconds) {
        ByteArrayOutputStream terminal = new ByteArrayOutputStream();
        long[] nanos = {0};
        try (ProgressLine line = new ProgressLine(new PrintStream(terminal, true, UTF_8), () -> nanos[0])) {
            for (long moment : milliseconds) {
                nanos[0] = moment * 1_000_000;
                line.show(moment / 2000.0, 0.25);
            }
        }
        return terminal.toString(UTF_8);
    }
}
