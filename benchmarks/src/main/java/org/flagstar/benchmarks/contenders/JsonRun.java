package org.flagstar.benchmarks.contenders;

import java.util.regex.Pattern;
import org.flagstar.benchmarks.measure.Command;
import org.flagstar.benchmarks.measure.Timing;

/** A whole process of Flagstar that printed one JSON object. */
public record JsonRun(String json, Timing timing) {
    public static JsonRun of(Object... arguments) {
        Command.Result result =
                Command.of("./flagstar", "--json").with(arguments).run();
        return new JsonRun(result.output(), result.timing());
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
