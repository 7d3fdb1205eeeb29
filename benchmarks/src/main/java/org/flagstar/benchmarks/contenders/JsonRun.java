package org.flagstar.benchmarks.contenders;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.flagstar.benchmarks.measure.Command;
import org.flagstar.benchmarks.measure.Timing;

/** A whole process of Flagstar that printed one JSON object. */
public record JsonRun(String json, Timing timing) {
    public static JsonRun of(Object... arguments) {
        return of(Command.of("./flagstar"), arguments);
    }

    /** With these options for the JVM, such as the size of its heap. */
    public static JsonRun inJvm(String options, Object... arguments) {
        return of(Command.of("env", "FLAGSTAR_JAVA_OPTS=" + options, "./flagstar"), arguments);
    }

    private static JsonRun of(Command launcher, Object[] arguments) {
        Command.Result result = launcher.with(arguments).with("--json").run();
        return new JsonRun(result.output(), result.timing());
    }

    /** The same answer, with the median of so many timings. */
    public static JsonRun median(int runs, Supplier<JsonRun> job) {
        List<JsonRun> all = Stream.generate(job).limit(runs).toList();
        return new JsonRun(all.get(0).json, Timing.median(all, JsonRun::timing));
    }

    public boolean isOptimal() {
        return json.contains("\"optimal\":true");
    }

    /** For a duel, which needs no points. */
    public Answer timeOnly() {
        return new Answer(List.of(), timing, Double.NaN);
    }

    public double number(String field) {
        return Double.parseDouble(Pattern.compile("\"" + field + "\":([^,}]+)")
                .matcher(json)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }
}
