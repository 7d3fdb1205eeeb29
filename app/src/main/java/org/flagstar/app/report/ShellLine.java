package org.flagstar.app.report;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Spells a command for the user to paste into a POSIX shell. */
public final class ShellLine {
    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w@%+:,./-][\\w@%+=:,./-]*");

    private ShellLine() {}

    public static String of(List<String> words) {
        return words.stream()
                .map(word -> NEEDS_NO_QUOTES.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
