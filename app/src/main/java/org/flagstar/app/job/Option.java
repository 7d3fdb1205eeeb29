package org.flagstar.app.job;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that a user can set. The long name comes last, a flag has no label, and {@code choices} lists any fixed values. */
public record Option(
        List<String> names, @Nullable String valueLabel, List<String> choices, String description, boolean mayRepeat) {
    public Option(List<String> names, @Nullable String valueLabel, List<String> choices, String description) {
        this(names, valueLabel, choices, description, false);
    }

    public static Option repeatable(String name, String valueLabel, String description) {
        return new Option(List.of(name), valueLabel, List.of(), description, true);
    }

    public static Option withValue(String name, String valueLabel, String description) {
        return oneOf(name, valueLabel, List.of(), description);
    }

    public static Option oneOf(String name, String valueLabel, List<String> choices, String description) {
        return new Option(List.of(name), valueLabel, choices, description);
    }

    public static Option flag(String name, String description) {
        return new Option(List.of(name), null, List.of(), description);
    }

    public static Option output(String description) {
        return new Option(List.of("-o", "--output"), "FILE", List.of(), description);
    }

    public String longName() {
        return names.get(names.size() - 1);
    }
}
