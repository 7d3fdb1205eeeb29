package org.flagstar.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** The three standard streams. Text goes out as UTF-8 with {@code \n}, whatever the platform. */
public record Streams(InputStream in, OutputStream out, PrintStream error, boolean errorIsTerminal) {
    /** How much is shown of each end of a message, which may quote an argument of any length. */
    private static final int SHOWN_AT_EACH_END = 450;

    public Streams(InputStream in, OutputStream out, OutputStream error, boolean errorIsTerminal) {
        // A PrintStream hides failures, which suits the one stream that has nowhere to report them.
        this(in, out, new PrintStream(error, true, UTF_8), errorIsTerminal);
    }

    public void print(String result) throws IOException {
        out.write(result.getBytes(UTF_8));
        out.flush();
    }

    /** Writes a warning or an error as one line, even if it quotes an argument that holds line breaks. */
    public void report(String message) {
        String shown = message.length() <= 2 * SHOWN_AT_EACH_END
                ? message
                : message.substring(0, SHOWN_AT_EACH_END) + "..."
                        + message.substring(message.length() - SHOWN_AT_EACH_END);
        error.print("flagstar: " + shown.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ") + "\n");
    }
}
