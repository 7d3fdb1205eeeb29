package org.flagstar.coins.star;

import java.util.List;
import org.flagstar.coins.internal.Text;

/** Splits moves and edge lists into labels and punctuation, and skips blanks and comments. */
final class Tokeniser {
    enum Kind {
        LABEL,
        /** Any dash, run of dashes or arrow. */
        DASH,
        COMMA,
        SEMICOLON,
        /** One of ( [ { and its partner. */
        OPEN,
        CLOSE,
        EQUALS,
        LINE_END,
        END
    }

    /**
     * A label or a punctuation mark.
     *
     * @param tabsBefore the tabs just before it, which tell a spreadsheet's columns from words
     * @param start its offset in the text
     */
    record Token(Kind kind, String text, boolean quoted, int tabsBefore, int start) {
        boolean is(Kind other) {
            return kind == other;
        }

        boolean isSeparator() {
            return kind == Kind.COMMA || kind == Kind.SEMICOLON;
        }

        boolean isKeyword(String... keywords) {
            for (String keyword : keywords) {
                if (!quoted && text.equalsIgnoreCase(keyword)) {
                    return true;
                }
            }
            return false;
        }

        /** Whether it is bare letters that could be part of a longer name, unlike 7, b or Room2. */
        boolean isWord() {
            return !quoted && text.length() > 1 && Character.isLetter(text.charAt(text.length() - 1));
        }
    }

    private static final String DASHES = "-\u2010\u2011\u2013\u2014\u2212\u2192\u2194";
    private static final String OPENING_QUOTES = "\"\u201c\u201e";
    private static final String OTHER_MARKS = ",;|()[]{}=<>\r\n";

    private final String text;
    private int at;
    private int suspectCommentOffset = -1;

    Tokeniser(String text) {
        this.text = text;
    }

    /** The label, in double quotes if it would not otherwise be read back as itself. */
    static String quoted(String label) {
        boolean plain = !label.isEmpty() && !startsComment(label, 0) && !label.endsWith(":");
        for (int i = 0; plain && i < label.length(); i++) {
            plain = isInLabel(label.charAt(i));
        }
        return plain ? label : "\"" + label.replace("\\", "\\\\").replace("\"", "\"\"") + "\"";
    }

    private static boolean isInLabel(char c) {
        if ((c >= '0' && c <= '9') || (c >= 'a' && c <= 'z')) {
            return true;
        }
        return !Text.isBlank(c) && DASHES.indexOf(c) < 0 && OPENING_QUOTES.indexOf(c) < 0 && OTHER_MARKS.indexOf(c) < 0;
    }

    /** Markdown's code fences count, as they come along when a list is copied from a page or a chat. */
    private static boolean startsComment(String text, int at) {
        return text.startsWith("#", at)
                || text.startsWith("//", at)
                || text.startsWith("/*", at)
                || text.startsWith("```", at)
                || text.startsWith("~~~", at);
    }

    Token next() {
        int tabsBefore = skipBlanksAndComments();
        int start = at;
        if (at == text.length()) {
            return new Token(Kind.END, "", false, tabsBefore, start);
        }
        if (OPENING_QUOTES.indexOf(text.charAt(at)) >= 0) {
            return new Token(Kind.LABEL, readQuoted(), true, tabsBefore, start);
        }
        Kind kind = readUnquoted();
        return new Token(kind, text.substring(start, at), false, tabsBefore, start);
    }

    private int skipBlanksAndComments() {
        int tabs = 0;
        while (at < text.length()) {
            if (Text.isBlank(text.charAt(at))) {
                tabs += text.charAt(at++) == '\t' ? 1 : 0;
            } else if (text.startsWith("/*", at)) {
                int end = text.indexOf("*/", at + 2);
                if (end < 0) {
                    throw refusal(at, "a comment that starts with /* is never closed");
                }
                at = end + 2;
            } else if (startsComment(text, at)) {
                if (suspectCommentOffset < 0 && looksLikeLabel(at)) {
                    suspectCommentOffset = at;
                }
                at = endOfLine(at);
            } else {
                break;
            }
        }
        return tabs;
    }

    private Kind readUnquoted() {
        char c = text.charAt(at++);
        if (isInLabel(c)) {
            while (at < text.length() && isInLabel(text.charAt(at))) {
                at++;
            }
            return Kind.LABEL;
        }
        if (isDashPart(c)) {
            while (at < text.length() && isDashPart(text.charAt(at))) {
                at++;
            }
            return Kind.DASH;
        }
        return switch (c) {
            case ',', '|' -> Kind.COMMA;
            case ';' -> Kind.SEMICOLON;
            case '(', '[', '{' -> Kind.OPEN;
            case ')', ']', '}' -> Kind.CLOSE;
            case '=' -> Kind.EQUALS;
            default -> Kind.LINE_END;
        };
    }

    private static boolean isDashPart(char c) {
        return c == '<' || c == '>' || DASHES.indexOf(c) >= 0;
    }

    /** A quote inside is doubled, as in CSV, or follows a backslash, as in Graphviz. */
    private String readQuoted() {
        int start = at;
        String closers = text.charAt(at++) == '"' ? "\"" : "\"\u201c\u201d";
        StringBuilder label = new StringBuilder();
        while (at < text.length() && !isLineEnd(at)) {
            if (text.startsWith("\"\"", at) || text.startsWith("\\\"", at) || text.startsWith("\\\\", at)) {
                label.append(text.charAt(at + 1));
                at += 2;
            } else if (closers.indexOf(text.charAt(at)) >= 0) {
                at++;
                return label.toString();
            } else {
                label.append(text.charAt(at++));
            }
        }
        throw refusal(start, "a quote is never closed");
    }

    /** The text as it was written, from the start of one token to the end of an unquoted one. */
    String between(Token first, Token last) {
        return text.substring(first.start(), last.start() + last.text().length());
    }

    private boolean looksLikeLabel(int comment) {
        for (String spreadsheetError : List.of("#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!")) {
            if (text.startsWith(spreadsheetError, comment)) {
                return true;
            }
        }
        return text.charAt(comment) == '#'
                && comment + 1 < text.length()
                && Character.isDigit(text.charAt(comment + 1));
    }

    /** The offset of the first comment so far that starts like a label such as #1 or #N/A, or −1. */
    int suspectCommentOffset() {
        return suspectCommentOffset;
    }

    private boolean isLineEnd(int offset) {
        return text.charAt(offset) == '\n' || text.charAt(offset) == '\r';
    }

    private int endOfLine(int offset) {
        int end = offset;
        while (end < text.length() && !isLineEnd(end)) {
            end++;
        }
        return end;
    }

    /** This scans the text, so it is called only for messages. */
    int lineNumber(int offset) {
        int line = 1;
        for (int i = 0; i < offset; i++) {
            if (isLineEnd(i) && !text.startsWith("\r\n", i)) {
                line++;
            }
        }
        return line;
    }

    /** An exception whose message numbers and quotes the line that holds the offset. */
    IllegalArgumentException refusal(int offset, String problem) {
        int start = offset;
        while (start > 0 && !isLineEnd(start - 1)) {
            start--;
        }
        String line = Text.excerpt(text.substring(start, endOfLine(offset)).trim());
        return new IllegalArgumentException("line " + lineNumber(offset) + ", " + line + ": " + problem);
    }
}
