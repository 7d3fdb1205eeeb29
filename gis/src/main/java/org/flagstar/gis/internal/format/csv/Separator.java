package org.flagstar.gis.internal.format.csv;

import java.util.List;

/** What stands between fields. Where two fit a table equally well, the earlier wins. */
enum Separator {
    SEMICOLON(';'),
    BAR('|'),
    COMMA(','),
    TAB('\t'),
    /** Any run of blanks, so it never leaves an empty field. */
    SPACE(' ');

    private final char symbol;

    Separator(char symbol) {
        this.symbol = symbol;
    }

    static boolean isBlank(char c) {
        return c == ' ' || c == '\t' || (c > 0x7F && Character.isSpaceChar(c));
    }

    static boolean isAny(char c) {
        return c == ',' || c == ';' || c == '|' || isBlank(c);
    }

    char symbol() {
        return symbol;
    }

    boolean matches(char c) {
        return this == SPACE ? isBlank(c) : c == symbol;
    }

    List<String> split(String line) {
        return new FieldScanner(line).nextFields(this);
    }
}
