package org.flagstar.app;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.flagstar.app.cli.ExitStatus;
import org.flagstar.app.cli.Interruption;
import org.flagstar.app.cli.Streams;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/**
 * Runs one command line after another for a parent process, which so pays only once for the start of Java. The Python
 * package uses it, and it is no part of the documented command.
 *
 * <p>Each line of input is a JSON array of strings: the file for standard output, and then the words of a command. An
 * empty line cancels the call that is running. Standard error has {@code {"begun":true}}, then what the command says
 * there, and then {@code {"status":0,"stays":true}}.
 */
final class Resident {
    /** The only argument of such a process. */
    static final String ARGUMENT = "--resident";

    private final BlockingQueue<Call> calls = new LinkedBlockingQueue<>();
    private final PrintStream error;
    private final Duration maxIdle;
    private final long firstHeap = Runtime.getRuntime().totalMemory();

    /** A cancelled command is unwound by an exception, so that it does not write its best answer so far. */
    private static final class Call implements Interruption {
        final String line;
        volatile boolean isCancelled;

        Call(String line) {
            this.line = line;
        }

        @Override
        public void listen() {}

        @Override
        public boolean isRequested() {
            if (isCancelled) {
                throw new CancellationException();
            }
            return false;
        }

        @Override
        public void await() {
            throw new CancellationException();
        }
    }

    Resident(OutputStream error, Duration maxIdle) {
        this.error = new PrintStream(error, true, StandardCharsets.UTF_8);
        this.maxIdle = maxIdle;
    }

    /**
     * Takes calls, and returns once it has been idle for too long or should not be used again.
     *
     * @param onHangUp runs on another thread if the input ends, as it does when the parent ends in any way
     */
    void serve(InputStream in, Runnable onHangUp) throws InterruptedException {
        Thread listener = new Thread(
                () -> {
                    listen(in);
                    onHangUp.run();
                },
                "parent");
        listener.setDaemon(true);
        listener.start();

        boolean stays = true;
        while (stays) {
            Call call = calls.poll(maxIdle.toMillis(), TimeUnit.MILLISECONDS);
            stays = call != null && run(call);
        }
    }

    private void listen(InputStream in) {
        BufferedReader lines = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        Call latest = new Call("");
        try {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.isEmpty()) {
                    latest.isCancelled = true;
                } else {
                    latest = new Call(line);
                    calls.add(latest);
                }
            }
        } catch (IOException hungUp) {
            // A broken pipe means the same as its end.
        }
    }

    /** Returns whether the process should stay for another call. */
    private boolean run(Call call) {
        error.print("{\"begun\":true}\n");
        List<String> words = wordsOf(call.line);
        ExitStatus status;
        try (OutputStream out = new FileOutputStream(words.get(0))) {
            Streams streams = new Streams(InputStream.nullInputStream(), out, error, false);
            status = new Flagstar(streams, call).run(words.subList(1, words.size()));
        } catch (IOException e) {
            error.print("flagstar: cannot write the answer: " + e.getMessage() + "\n");
            status = ExitStatus.FAILURE;
        }
        // A heap that a large job has grown is not given back, and a failure may have left anything behind.
        boolean stays = Runtime.getRuntime().totalMemory() < 2 * firstHeap
                && (status != ExitStatus.FAILURE || call.isCancelled);
        error.print("{\"status\":" + status.code() + ",\"stays\":" + stays + "}\n");
        return stays;
    }

    private static List<String> wordsOf(String line) {
        List<String> words = new ArrayList<>();
        try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), line)) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.VALUE_STRING) {
                words.add(parser.getString());
            }
        }
        return words;
    }
}
