package org.flagstar.coins.star;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.flagstar.coins.internal.Text;
import org.flagstar.coins.star.Tokeniser.Token;
import org.jspecify.annotations.Nullable;

/**
 * Reads an edge list whose header names the two ends, as spreadsheets and Gephi export it. Columns are split only at
 * the header's own separator, so labels need no quotes for spaces or dashes. Other columns are ignored.
 */
final class EdgeTable {
    /** Pairs of names for the two columns. */
    private static final List<String> HEADERS = List.of(
            "source", "target", "from", "to", "src", "dst", "node1", "node2", "vertex1", "vertex2", "point1", "point2");

    private static final String TAB = "\t";
    private static final String BLANK = " ";

    private final Tokeniser tokens;
    private final String separator;

    /** Two tabs in a row are an empty cell in a spreadsheet's export, but only padding in columns aligned by hand. */
    private boolean tabsArePadding;

    private int width;
    private int fromColumn;
    private int toColumn;
    private int rowsWithOneEnd;
    private String fromName = "";
    private String toName = "";

    private EdgeTable(Tokeniser tokens, String separator) {
        this.tokens = tokens;
        this.separator = separator;
    }

    /** The table that has this line as its header; null if the line is not a header. */
    static @Nullable EdgeTable withHeader(List<Token> line, Tokeniser tokens) {
        EdgeTable table = new EdgeTable(tokens, separatorOf(line));
        for (Token token : line) {
            table.tabsArePadding |= token.tabsBefore() > 1;
        }
        List<List<Token>> header = table.fields(line, table.tabsArePadding);
        table.width = header.size();
        for (int pair = 0; pair < HEADERS.size(); pair += 2) {
            table.fromColumn = column(header, HEADERS.get(pair));
            table.toColumn = column(header, HEADERS.get(pair + 1));
            if (table.fromColumn >= 0 && table.toColumn >= 0) {
                table.fromName =
                        table.label(header, table.fromColumn, line.get(0).start());
                table.toName = table.label(header, table.toColumn, line.get(0).start());
                return table;
            }
        }
        return null;
    }

    /** Whether nearby lines show the supposed header to be an edge, as "node1 node2" is if node3 follows. */
    boolean isHeaderAnEdgeAmong(List<List<Token>> lines, int headerIndex) {
        boolean numbered = fromName.endsWith("1");
        String stem = fromName.substring(0, fromName.length() - 1);
        for (List<Token> line : numbered ? lines : lines.subList(0, headerIndex)) {
            for (Token token : withHeader(line, tokens) == null ? line : List.<Token>of()) {
                String text = token.text();
                if (text.equals(fromName)
                        || text.equals(toName)
                        || (numbered
                                && text.startsWith(stem)
                                && Text.wholeNumber(text.substring(stem.length())) >= 0)) {
                    return true;
                }
            }
        }
        return false;
    }

    void noteGaps(Consumer<String> notes) {
        if (rowsWithOneEnd > 0) {
            notes.accept(Text.count(rowsWithOneEnd, "row") + " with one end missing read as a point without a line");
        }
    }

    private static String separatorOf(List<Token> line) {
        boolean tab = false;
        for (Token token : line) {
            if (token.isSeparator()) {
                return token.text();
            }
            tab |= token.tabsBefore() > 0;
        }
        return tab ? TAB : BLANK;
    }

    private static int column(List<List<Token>> header, String name) {
        for (int column = 0; column < header.size(); column++) {
            StringBuilder joined = new StringBuilder();
            for (Token token : header.get(column)) {
                joined.append(token.text());
            }
            if (joined.toString().replace("_", "").trim().equalsIgnoreCase(name)) {
                return column;
            }
        }
        return -1;
    }

    private List<List<Token>> fields(List<Token> line, boolean mergeTabs) {
        List<List<Token>> fields = new ArrayList<>();
        List<Token> field = new ArrayList<>();
        fields.add(field);
        for (Token token : line) {
            boolean isSeparator = !token.quoted() && token.text().equals(separator);
            int breaks = separator.equals(TAB) ? token.tabsBefore() : isSeparator ? 1 : 0;
            if (separator.equals(BLANK) || (mergeTabs && separator.equals(TAB) && breaks > 0)) {
                breaks = field.isEmpty() ? 0 : 1;
            }
            for (; breaks > 0; breaks--) {
                field = new ArrayList<>();
                fields.add(field);
            }
            if (!isSeparator) {
                field.add(token);
            }
        }
        return fields;
    }

    void addRow(List<Token> line, BoardBuilder board) {
        List<List<Token>> fields = fields(line, tabsArePadding);
        if (fields.size() > width) {
            fields = fields(line, true);
        }
        int start = line.get(0).start();
        if (fields.size() > width) {
            throw tokens.refusal(start, "more fields than the header has; put a label with a separator in quotes");
        }
        String from = label(fields, fromColumn, start);
        String to = label(fields, toColumn, start);
        if (from.isEmpty() && to.isEmpty()) {
            throw tokens.refusal(start, "both ends of the edge are missing");
        }
        if (from.equals(fromName) && to.equals(toName)) {
            // Files that were joined end to end repeat their header.
            return;
        }
        if (from.isEmpty() || to.isEmpty()) {
            rowsWithOneEnd++;
            board.point(from + to);
        } else {
            board.join(from, to);
        }
    }

    private String label(List<List<Token>> fields, int column, int lineStart) {
        List<Token> field = column < fields.size() ? fields.get(column) : List.of();
        if (field.size() <= 1) {
            return field.isEmpty() ? "" : field.get(0).text();
        }
        for (Token token : field) {
            if (token.quoted()) {
                throw tokens.refusal(lineStart, "quotes must enclose a whole label");
            }
        }
        return tokens.between(field.get(0), field.get(field.size() - 1));
    }
}
