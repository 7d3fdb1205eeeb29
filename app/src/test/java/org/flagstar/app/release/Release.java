package org.flagstar.app.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.flagstar.app.Outcome;
import org.openqa.selenium.json.Json;

/** The files of version 1.0.0, and what it takes for an answer of today to keep that version's promise. */
final class Release {
    static final Path FILES = Path.of("src/test/resources/org/flagstar/app/release");

    private Release() {}

    /** Runs a command line in which the release's files go by their short names. */
    static Outcome run(String commandLine) {
        return Outcome.of(Stream.of(commandLine.split(" "))
                .map(word -> Files.isRegularFile(FILES.resolve(word))
                        ? FILES.resolve(word).toString()
                        : word)
                .collect(Collectors.joining(" ")));
    }

    /** The standard output of a command line that must succeed. */
    static String answer(String commandLine) {
        Outcome outcome = run(commandLine);
        assertThat(outcome.status()).as("%s: %s", commandLine, outcome.error()).isZero();
        return outcome.out();
    }

    static Map<String, Object> json(String text) {
        return new Json().toType(text, Json.MAP_TYPE);
    }

    /** Follows names of fields and indexes of lists. */
    static Object at(Object json, Object... path) {
        Object value = json;
        for (Object step : path) {
            value = step instanceof Integer index ? ((List<?>) value).get(index) : ((Map<?, ?>) value).get(step);
        }
        return value;
    }

    static double number(Object json, Object... path) {
        return ((Number) at(json, path)).doubleValue();
    }

    /** Every field of the release is still there, with its type. Fields may have been added. */
    static void assertKeepsTypes(Object today, Object released) {
        compare("", today, released, path -> true);
    }

    /** The values are the same too, except under the fields that {@code free} matches. */
    static void assertKeepsValues(Object today, Object released, String free) {
        compare("", today, released, path -> path.matches(".*/(" + free + ")(/.*)?"));
    }

    private static void compare(String path, Object today, Object released, Predicate<String> isFree) {
        if (released instanceof Map<?, ?> fields) {
            assertThat(today).as(path).isInstanceOf(Map.class);
            fields.forEach((name, value) -> {
                assertThat(((Map<?, ?>) today).containsKey(name))
                        .as("%s/%s is in %s", path, name, today)
                        .isTrue();
                compare(path + "/" + name, at(today, name), value, isFree);
            });
        } else if (released instanceof List<?> items) {
            assertThat(today).as(path).isInstanceOf(List.class);
            int size = ((List<?>) today).size();
            if (isFree.test(path)) {
                assertThat(size).as(path).isGreaterThanOrEqualTo(Math.min(1, items.size()));
            } else {
                assertThat(size).as(path).isEqualTo(items.size());
            }
            for (int i = 0; i < Math.min(size, items.size()); i++) {
                compare(path + "/" + i, at(today, i), items.get(i), isFree);
            }
        } else if (isFree.test(path)) {
            if (released != null) {
                assertThat(today)
                        .as(path)
                        .isInstanceOf(released instanceof Number ? Number.class : released.getClass());
            }
        } else if (released instanceof Number number) {
            assertThat(today).as(path).isInstanceOf(Number.class);
            // A score may change in its last digits.
            double expected = number.doubleValue();
            assertThat(number(today)).as(path).isCloseTo(expected, within(1e-9 * Math.abs(expected)));
        } else {
            assertThat(today).as(path).isEqualTo(released);
        }
    }
}
