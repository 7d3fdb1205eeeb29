package org.flagstar.gis.internal.crs;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;

/** One {@code KEYWORD[values, children]} of a coordinate system's well-known text. */
record WktNode(String keyword, List<String> values, List<WktNode> children) {
    /** Real definitions nest less than ten deep. */
    private static final int MAX_DEPTH = 32;

    static WktNode parse(String text) {
        Parser parser = new Parser(text);
        return parser.node(parser.word(), 0);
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
        for (WktNode child : children) {
            if (child.is(keywords)) {
                return Optional.of(child);
            }
        }
        return Optional.empty();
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

    private static final class Parser {
        private final String text;
        private int at;

        Parser(String text) {
            this.text = text;
        }

        WktNode node(String keyword, int depth) {
            if (depth > MAX_DEPTH || !(take('[') || take('('))) {
                throw malformed();
            }
            List<String> values = new ArrayList<>();
            List<WktNode> children = new ArrayList<>();
            do {
                if (take('"')) {
                    values.add(quoted());
                    continue;
                }
                String word = word();
                if (peek() == '[' || peek() == '(') {
                    children.add(node(word, depth + 1));
                } else {
                    values.add(word);
                }
            } while (take(','));
            if (!(take(']') || take(')'))) {
                throw malformed();
            }
            return new WktNode(keyword.toUpperCase(Locale.ROOT), values, children);
        }

        String word() {
            peek();
            int start = at;
            while (at < text.length() && text.charAt(at) > ' ' && "[](),\"".indexOf(text.charAt(at)) < 0) {
                at++;
            }
            return text.substring(start, at);
        }

        private String quoted() {
            int start = at;
            do {
                at = text.indexOf('"', at) + 1;
                if (at == 0) {
                    throw malformed();
                }
            } while (text.startsWith("\"", at) && ++at > 0);
            return text.substring(start, at - 1).replace("\"\"", "\"");
        }

        private char peek() {
            while (at < text.length() && (text.charAt(at) <= ' ' || text.charAt(at) == '\uFEFF')) {
                at++;
            }
            return at < text.length() ? text.charAt(at) : '\0';
        }

        private boolean take(char expected) {
            boolean found = peek() == expected;
            if (found) {
                at++;
            }
            return found;
        }

        private static RefusalException malformed() {
            return NoteCode.UNUSABLE_CRS.refusal("the coordinate system is not in well-known text, or is cut off");
        }
    }
}
