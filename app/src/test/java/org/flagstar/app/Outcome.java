package org.flagstar.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.flagstar.app.cli.ExitStatus;
import org.flagstar.app.cli.Interruption;
import org.flagstar.app.cli.Streams;

/** What a run of the command left behind. */
public record Outcome(int status, String out, String error) {
    /** Runs a command line, split at spaces, in this JVM. */
    public static Outcome of(String commandLine) {
        return of(commandLine, "");
    }

    public static Outcome of(String commandLine, String input) {
        return of(commandLine, input, new FixedInterruption(false));
    }

    static Outcome of(String commandLine, String input, Interruption interruption) {
        return of(commandLine.isEmpty() ? List.of() : List.of(commandLine.split(" ")), input, interruption);
    }

    static Outcome of(List<String> words, String input, Interruption interruption) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream error = new ByteArrayOutputStream();
        Streams streams = new Streams(new ByteArrayInputStream(input.getBytes(UTF_8)), out, error, false);

        ExitStatus status = new Flagstar(streams, interruption).run(words);
        return new Outcome(status.code(), out.toString(UTF_8), error.toString(UTF_8));
    }

    /** A field of the JSON that was printed. */
    double number(String field) {
        return Double.parseDouble(out.replaceFirst("(?s).*?\"" + field + "\":([^,}]*)[,}].*", "$1"));
    }

    void assertOneLineOnly(int expectedStatus, String message) {
        assertThat(error).startsWith("flagstar: ").contains(message).hasLineCount(1);
        assertThat(out).isEmpty();
        assertThat(status).isEqualTo(expectedStatus);
    }

    record FixedInterruption(boolean isRequested) implements Interruption {
        @Override
        public void listen() {}

        @Override
        public void await() {}
    }
}
