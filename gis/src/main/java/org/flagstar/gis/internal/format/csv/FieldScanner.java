package org.flagstar.gis.internal.format.csv;

import java.util.ArrayList;
import java.util.List;

/** Walks through a text, splitting it into fields as RFC 4180 does, but with blanks around a field dropped. */
final class FieldScanner {
    private final String text;
    private int position;
    private int line = 1;
    private boolean hasBrokenQuote;

    FieldScanner(String text) {
        this(text, 0);
    }

    /** Starts at an offset, from which lines are counted anew. */
    FieldScanner(String text, int position) {
        this.text = text;
        this.position = position;
    }

    int position() {
        return position;
    }

    int line() {
        return line;
    }

    /** Whether a quote so far was left open, or closed in the middle of a field. */
    boolean hasBrokenQuote() {
        return hasBrokenQuote;
    }

    /** Passes over lines of nothing but blanks and separators, and tells whether any line is left. */
    boolean skipEmptyLines() {
        for (int at = position; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '\n') {
                position = at + 1;
                line++;
            } else if (c != '"' && !Separator.isAny(c)) {
                return true;
            }
        }
        return false;
    }

    String peekLine() {
        int end = text.indexOf('\n', position);
        return text.substring(position, end < 0 ? text.length() : end);
    }

    void skipLine() {
        int end = text.indexOf('\n', position);
        position = end < 0 ? text.length() : end + 1;
        line++;
    }

    /** The fields of the next record, less any empty ones at its end. A quoted field may span lines. */
    List<String> nextFields(Separator separator) {
        List<String> fields = new ArrayList<>(4);
        while (true) {
            skipPadding(separator);
            fields.add(peek() == '"' ? quotedField(separator) : bareField(separator));
            if (peek() == '\n') {
                break;
            }
            position++;
        }
        skipLine();
        while (!fields.isEmpty() && fields.get(fields.size() - 1).isEmpty()) {
            fields.remove(fields.size() - 1);
        }
        return fields;
    }

    /** All fields of the next record as they are written, with their quotes and blanks. */
    List<String> nextSpelling(Separator separator) {
        List<String> fields = new ArrayList<>();
        do {
            int start = position;
            skipPadding(separator);
            String unused = peek() == '"' ? quotedField(separator) : bareField(separator);
            fields.add(text.substring(start, position));
        } while (position < text.length() && text.charAt(position++) != '\n');
        return fields;
    }

    private String bareField(Separator separator) {
        int start = position;
        while (!atFieldEnd(separator)) {
            position++;
        }
        int end = position;
        while (end > start && Separator.isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private String quotedField(Separator separator) {
        int close = text.indexOf('"', position + 1);
        while (close >= 0 && text.startsWith("\"\"", close)) {
            close = text.indexOf('"', close + 2);
        }
        if (close < 0) {
            hasBrokenQuote = true;
            return bareField(separator);
        }
        String field = text.substring(position + 1, close);
        for (; position <= close; position++) {
            if (text.charAt(position) == '\n') {
                line++;
            }
        }
        String rest = bareField(separator);
        hasBrokenQuote |= !rest.isEmpty();
        return field.replace("\"\"", "\"").strip() + rest;
    }

    private void skipPadding(Separator separator) {
        while (Separator.isBlank(peek()) && (separator == Separator.SPACE || !separator.matches(peek()))) {
            position++;
        }
    }

    private boolean atFieldEnd(Separator separator) {
        char c = peek();
        return c == '\n' || separator.matches(c);
    }

    private char peek() {
        return position < text.length() ? text.charAt(position) : '\n';
    }
}
