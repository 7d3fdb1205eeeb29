package org.flagstar.gis.internal.crs;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;

/** One {@code KEYWORD[values, children]} of a coordinate system's well-known text. */
record WktNode(String keyword, List<String> values, List<WktNode> children) {
    /** Real definitions nest less than ten deep. */
    private static final int MAX_DEPTH = 32;

    private static final String BLANKS = "[\\x00- \\uFEFF]*+";

    /** A quoted text, or else a word, which is a keyword if a bracket opens after it. */
    private static final Pattern ITEM = Pattern.compile(BLANKS
            + "(?:\"(?<text>(?:[^\"]++|\"\")*+)\"|(?<word>[^\\x00- \\[\\](),\"]*+)" + BLANKS + "(?<open>[\\[(])?)");

    private static final Pattern AFTER_ITEM = Pattern.compile(BLANKS + "(?:(?<comma>,)|[\\])])");

    private static final Pattern NOT_IN_KEY = Pattern.compile("[^\\p{L}\\p{Nd}]");

    static WktNode parse(String text) {
        Matcher at = ITEM.matcher(text);
        if (!at.lookingAt() || at.group("open") == null) {
            throw malformed();
        }
        return node(at, 0);
    }

    /** Reads on from the keyword that was just matched. */
    private static WktNode node(Matcher at, int depth) {
        if (depth > MAX_DEPTH) {
            throw malformed();
        }
        WktNode node = new WktNode(at.group("word").toUpperCase(Locale.ROOT), new ArrayList<>(), new ArrayList<>());
        do {
            if (next(ITEM, at).group("open") != null) {
                node.children.add(node(at, depth + 1));
            } else {
                String text = at.group("text");
                node.values.add(text == null ? at.group("word") : text.replace("\"\"", "\""));
            }
        } while (next(AFTER_ITEM, at).group("comma") != null);
        return node;
    }

    private static Matcher next(Pattern expected, Matcher at) {
        if (!at.region(at.end(), at.regionEnd()).usePattern(expected).lookingAt()) {
            throw malformed();
        }
        return at;
    }

    private static RefusalException malformed() {
        return NoteCode.UNUSABLE_CRS.refusal("the coordinate system is not in well-known text, or is cut off");
    }

    /** Lower-case letters and digits only: the dialects differ in spaces, underscores and capitals. */
    static String key(String name) {
        return NOT_IN_KEY
                .matcher(name.toLowerCase(Locale.ROOT).replace("+", "plus"))
                .replaceAll("");
    }

    boolean is(String... keywords) {
        return List.of(keywords).contains(keyword);
    }

    /** The first value, which most keywords use for a name. */
    String name() {
        return value(0);
    }

    String value(int index) {
        if (index >= values.size()) {
            throw NoteCode.UNUSABLE_CRS.refusal("the coordinate system's {} lacks a value", keyword);
        }
        return values.get(index);
    }

    double number(int index) {
        try {
            return Double.parseDouble(value(index));
        } catch (NumberFormatException e) {
            throw NoteCode.UNUSABLE_CRS.refusal("the coordinate system's {} lacks a number", keyword);
        }
    }

    Optional<WktNode> child(String... keywords) {
        return children.stream().filter(child -> child.is(keywords)).findFirst();
    }

    /** The first node at any depth, in the order of the text. */
    Optional<WktNode> find(String... keywords) {
        for (WktNode child : children) {
            Optional<WktNode> found = child.is(keywords) ? Optional.of(child) : child.find(keywords);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }
}
