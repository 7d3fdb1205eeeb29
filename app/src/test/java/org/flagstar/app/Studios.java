package org.flagstar.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.flagstar.app.cli.ExitStatus;
import org.flagstar.app.cli.Interruption;
import org.flagstar.app.cli.Streams;
import org.flagstar.app.studio.Studio;

/** Studios as {@code flagstar serve} makes them, and the command to compare them with, for tests in other packages. */
public final class Studios {
    private static final Interruption NONE = new Outcome.FixedInterruption(false);

    private Studios() {}

    public static Studio in(Path temporary) {
        return new Studio(temporary);
    }

    /** What a command line prints when it is pasted into a real shell, beside the files of a folder. */
    public static String paste(String commandLine, Path folder) throws IOException {
        Process shell = new ProcessBuilder("sh").start();
        try (var script = shell.getOutputStream()) {
            script.write(("flagstar() { printf '%s\\n' \"$@\"; }\n" + commandLine + "\n").getBytes(UTF_8));
        }
        List<String> words = new ArrayList<>();
        for (String word :
                new String(shell.getInputStream().readAllBytes(), UTF_8).lines().toList()) {
            words.add(Files.exists(folder.resolve(word)) ? folder.resolve(word).toString() : word);
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream error = new ByteArrayOutputStream();
        ExitStatus status =
                new Flagstar(new Streams(InputStream.nullInputStream(), out, error, false), NONE).run(words);
        assertThat(status).as(error.toString(UTF_8)).isEqualTo(ExitStatus.ANSWER);
        return out.toString(UTF_8);
    }
}
