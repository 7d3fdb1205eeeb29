package org.flagstar.app.studio;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Spells a command for the user to paste into a POSIX shell. The studio never runs it. */
final class ShellCommand {
    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w@%+:,./-][\\w@%+=:,./-]*");

    private ShellCommand() {}

    /** An option with an empty value is a flag. */
    static String of(List<String> start, Map<String, String> options) {
        List<String> words = new ArrayList<>(start);
        options.forEach((option, value) -> {
            // A value that stood by itself after a dash would be taken for an option.
            words.add(value.startsWith("-") ? option + "=" + value : option);
            if (!value.isEmpty() && !value.startsWith("-")) {
                words.add(value);
            }
        });
        return words.stream().map(ShellCommand::quoted).collect(Collectors.joining(" "));
    }

    private static String quoted(String word) {
        return NEEDS_NO_QUOTES.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
