package org.flagstar.app.cli;

import java.io.PrintStream;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.flagstar.gis.internal.report.Json;
import org.flagstar.gis.internal.report.Notes;
import org.flagstar.placement.Note;
import org.flagstar.placement.Progress;
import tools.jackson.core.JsonGenerator;

/**
 * Reports for programs. Every line is a JSON object with a {@code fraction} that never falls, and is 1 in the last
 * line.
 */
final class JsonReporter implements RunReporter {
    /** The least time between lines of progress. A shorter one moves a progress bar more smoothly, and prints more. */
    private static final long PAUSE_NANOS = 100_000_000;

    private final PrintStream out;
    private final LongSupplier nanoClock;
    private long nextLine;
    private double fraction;

    JsonReporter(PrintStream out, LongSupplier nanoClock) {
        this.out = out;
        this.nanoClock = nanoClock;
        nextLine = nanoClock.getAsLong();
    }

    @Override
    public void progress(Progress progress) {
        fraction = Math.min(1, Math.max(fraction, progress.fraction()));
        long now = nanoClock.getAsLong();
        if (now - nextLine >= 0) {
            nextLine = now + PAUSE_NANOS;
            printMean(progress.meanDistance());
        }
    }

    @Override
    public void endProgress() {}

    @Override
    public void note(Note note) {
        print(json -> Json.writeObject(json, "note", fields -> Notes.write(note, fields)));
    }

    @Override
    public void summary(String line, double meanDistance) {
        fraction = 1;
        printMean(meanDistance);
    }

    /** Ends a run that has no answer. */
    void refusal(Note note) {
        fraction = 1;
        print(json -> Json.writeObject(json, "refusal", fields -> Notes.write(note, fields)));
    }

    private void printMean(double mean) {
        print(json -> {
            if (Double.isFinite(mean)) {
                json.writeNumberProperty("meanDistance", mean);
            }
        });
    }

    private void print(Consumer<JsonGenerator> fields) {
        out.print(Json.line(json -> {
            json.writeNumberProperty("fraction", fraction);
            fields.accept(json);
        }));
    }
}
