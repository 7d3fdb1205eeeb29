package org.flagstar.coins.star;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.flagstar.coins.internal.Text;
import org.flagstar.coins.star.Tokeniser.Kind;
import org.flagstar.coins.star.Tokeniser.Token;

/**
 * Reads a board from an edge list that was typed or exported. The first lines decide whether it is a Graphviz file, a
 * table with a header ({@link EdgeTable}), or a plain list. An ambiguous line is refused. In this class a <em>line</em>
 * is a line of the text, and what joins two points is an <em>edge</em>.
 */
final class EdgeListReader {
    private static final String NO_EDGE = "write an edge as a-b, or start a remark with #";
    private static final String MISSING_END = "an edge needs a label at each end, as in a-b";
    private static final String AMBIGUOUS = "this could be one edge or several; ";
    private static final String USE_QUOTES = "put each label that holds a space or a hyphen in double quotes";

    /** The most lines that may stand above a header. More allow longer titles, and may take edges for one. */
    private static final int MAX_TITLE_LINES = 3;

    private final Tokeniser tokens;
    private final Consumer<String> notes;
    private final BoardBuilder board = new BoardBuilder();
    private final HyphenCheck hyphens;
    private boolean ended;
    private boolean sawArrow;

    // The offsets of the last lines in which a comma or semicolon separated an edge's two labels, and two edges.
    // A list that uses it in both ways is ambiguous.
    private int separatorInEdge = -1;
    private int separatorBetweenEdges = -1;

    // The same for a blank.
    private int blankInEdge = -1;
    private int blankBetweenEdges = -1;

    // The same for a space, which cannot both separate two labels and lie inside one.
    private int spaceInEdge = -1;
    private int spaceInLabel = -1;

    // The offset of the first line that is one edge or two, and whether another line shows that the list has one each.
    private int oneEdgeOrTwo = -1;
    private boolean sawPlainPair;

    EdgeListReader(String text, Consumer<String> notes) {
        tokens = new Tokeniser(text);
        hyphens = new HyphenCheck(tokens);
        this.notes = notes;
    }

    Board read() {
        List<Token> line = nextLine();
        // Skip Excel's "sep=" line.
        if (line.size() >= 2 && line.get(0).text().equals("sep") && line.get(1).is(Kind.EQUALS)) {
            line = nextLine();
        }
        List<Token> first = line;
        int firstPoints = 0;
        if (opensGraphviz(first)) {
            readGraphviz(first);
        } else if (!first.isEmpty()) {
            firstPoints = readListOrTable(first);
        }
        if (separatorInEdge >= 0 && separatorBetweenEdges >= 0) {
            throw tokens.refusal(separatorBetweenEdges, AMBIGUOUS + USE_QUOTES);
        }
        if (blankInEdge >= 0 && blankBetweenEdges >= 0) {
            throw tokens.refusal(blankBetweenEdges, AMBIGUOUS + USE_QUOTES);
        }
        if (spaceInEdge >= 0 && spaceInLabel >= 0) {
            throw tokens.refusal(spaceInEdge, "this could be an edge or one label; write a-b, or use double quotes");
        }
        if (oneEdgeOrTwo >= 0 && !sawPlainPair) {
            throw tokens.refusal(oneEdgeOrTwo, AMBIGUOUS + "write each as a-b");
        }
        hyphens.report(notes);
        if (sawArrow) {
            notes.accept("arrows are read as lines that go both ways");
        }
        if (tokens.suspectCommentOffset() >= 0) {
            notes.accept("line " + tokens.lineNumber(tokens.suspectCommentOffset())
                    + ": # starts a comment; put a label such as #1 or #N/A in double quotes");
        }
        Board built = board.build(notes);
        if (firstPoints > 0 && LabelChecks.startsWithHeading(built, firstPoints)) {
            notes.accept(name(first) + " is read as part of the board, though " + Text.excerpt(built.label(0))
                    + " is joined to nothing below it; if it is a title or a header, start it with #");
        }
        return built;
    }

    /** Returns the number of points on the first line of a plain list, and 0 for a table. */
    private int readListOrTable(List<Token> first) {
        List<List<Token>> opening = new ArrayList<>(List.of(first));
        // Read ahead far enough for a title, a header and one row.
        while (!ended && opening.size() < MAX_TITLE_LINES + 2) {
            opening.add(nextLine());
        }
        opening.removeIf(List::isEmpty);
        for (int i = 0; i < opening.size() && i <= MAX_TITLE_LINES; i++) {
            EdgeTable table = EdgeTable.withHeader(opening.get(i), tokens);
            if (table != null && !table.isHeaderAnEdgeAmong(opening, i)) {
                notes.accept(name(opening.get(i)) + " is taken for a header"
                        + (i == 0 ? "" : ", and what is above it for a title"));
                readRest(opening.subList(i + 1, opening.size()), row -> table.addRow(row, board));
                table.noteGaps(notes);
                return 0;
            }
        }
        readPlainLine(first);
        int firstPoints = board.size();
        readRest(opening.subList(1, opening.size()), this::readPlainLine);
        return firstPoints;
    }

    private void readRest(List<List<Token>> alreadyTaken, Consumer<List<Token>> reader) {
        alreadyTaken.forEach(reader);
        for (List<Token> line = nextLine(); !line.isEmpty(); line = nextLine()) {
            reader.accept(line);
        }
    }

    private String name(List<Token> line) {
        return "line " + tokens.lineNumber(line.get(0).start());
    }

    /** The next line that has content, without its trailing separators; empty at the end of the text. */
    private List<Token> nextLine() {
        List<Token> line = new ArrayList<>();
        while (!ended && line.isEmpty()) {
            Token token = tokens.next();
            for (; !token.is(Kind.LINE_END) && !token.is(Kind.END); token = tokens.next()) {
                line.add(token);
            }
            ended = token.is(Kind.END);
            while (!line.isEmpty() && (isFiller(line.get(line.size() - 1)) || endsInStopAfterBracket(line))) {
                line.remove(line.size() - 1);
            }
            if (isUnderline(line)) {
                line.clear();
            }
        }
        return line;
    }

    /** A line such as ===== or Markdown's |---|:--:|, which only underlines the one above. */
    private static boolean isUnderline(List<Token> line) {
        for (Token token : line) {
            boolean colon = !token.quoted() && token.text().equals(":");
            if (!colon && !token.isSeparator() && !token.is(Kind.DASH) && !token.is(Kind.EQUALS)) {
                return false;
            }
        }
        return line.size() > 1 || (line.size() == 1 && !line.get(0).is(Kind.LABEL));
    }

    private static boolean endsInStopAfterBracket(List<Token> line) {
        int last = line.size() - 1;
        return last > 0 && line.get(last).isKeyword(".") && line.get(last - 1).is(Kind.CLOSE);
    }

    private static boolean isFiller(Token token) {
        return token.isSeparator() || token.text().isEmpty();
    }

    private void readPlainLine(List<Token> line) {
        int start = line.get(0).start();
        for (List<Token> part : Brackets.contents(line)) {
            List<Token> joined = SpacedLabels.joined(part, board::has);
            if (joined.size() < part.size()) {
                spaceInLabel = start;
            }
            if (!isSeparatedPair(joined)) {
                readEdges(joined, start);
                continue;
            }
            board.join(joined.get(0).text(), joined.get(2).text());
            // Brackets leave no doubt of what a comma between them separates.
            if (part.size() == line.size()) {
                separatorInEdge = start;
                if (!SpacedLabels.areTwoPairs(joined)) {
                    sawPlainPair = true;
                } else if (oneEdgeOrTwo < 0 && SpacedLabels.shareWord(joined)) {
                    oneEdgeOrTwo = start;
                }
            }
        }
    }

    private static boolean isSeparatedPair(List<Token> line) {
        return line.size() == 3 && isLabel(line.get(0)) && line.get(1).isSeparator() && isLabel(line.get(2));
    }

    private void readEdges(List<Token> line, int start) {
        if (line.size() == 2 && isLabel(line.get(0)) && isLabel(line.get(1))) {
            blankInEdge = start;
            if (line.get(1).tabsBefore() == 0
                    && !line.get(0).quoted()
                    && !line.get(1).quoted()) {
                spaceInEdge = start;
            }
            board.join(line.get(0).text(), line.get(1).text());
        } else {
            int end = readChain(line, 0, start);
            while (end < line.size()) {
                boolean isSeparated = line.get(end).isSeparator();
                int from = isSeparated ? end + 1 : end;
                int next = readChain(line, from, start);
                // Where a line has several items, each must be an edge, which takes three tokens, and not a lone label.
                if (end == 1 || next - from < 3) {
                    throw tokens.refusal(start, hasDash(line) ? "this is not one edge; " + USE_QUOTES : NO_EDGE);
                }
                if (isSeparated) {
                    separatorBetweenEdges = start;
                } else if (blankEndsEdge(line.get(end - 1), line.get(end))) {
                    blankBetweenEdges = start;
                } else {
                    throw tokens.refusal(start, AMBIGUOUS + "put commas between edges, or quotes round a label");
                }
                end = next;
            }
        }
    }

    private static boolean hasDash(List<Token> line) {
        for (Token token : line) {
            if (token.is(Kind.DASH)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether a blank surely separates two edges. It does in {@code 1-2 2-3}, but may not in {@code Rome-New
     * York-Oslo}, or between a spreadsheet's columns.
     */
    private static boolean blankEndsEdge(Token before, Token after) {
        return after.tabsBefore() == 0 && (before.text().equals(after.text()) || !(before.isWord() || after.isWord()));
    }

    /** An unquoted {@code a:} begins an adjacency list, which is not supported. */
    private static boolean isLabel(Token token) {
        return token.is(Kind.LABEL)
                && !token.text().isEmpty()
                && (token.quoted() || !token.text().endsWith(":"));
    }

    /** Reads {@code a}, {@code a-b} or {@code a-b-c}, and returns the index after it. */
    private int readChain(List<Token> line, int from, int lineStart) {
        for (int at = from; ; at += 2) {
            if (at >= line.size() || !isLabel(line.get(at))) {
                throw tokens.refusal(lineStart, at == from ? NO_EDGE : MISSING_END);
            }
            if (at == from) {
                board.point(line.get(at).text());
            } else {
                board.join(line.get(at - 2).text(), line.get(at).text());
                String dash = line.get(at - 1).text();
                sawArrow |= dash.startsWith("<") != dash.endsWith(">") || dash.equals("\u2192");
            }
            if (at + 1 == line.size() || !line.get(at + 1).is(Kind.DASH)) {
                hyphens.inspect(line.subList(from, at + 1));
                return at + 1;
            }
        }
    }

    private static boolean opensGraphviz(List<Token> line) {
        return !line.isEmpty() && line.get(0).isKeyword("graph", "digraph", "strict") && openingBrace(line) > 0;
    }

    private static int openingBrace(List<Token> line) {
        // At most three words come before the brace, as in "strict digraph name {".
        for (int i = 0; i < line.size() && i < 4; i++) {
            if (line.get(i).is(Kind.OPEN)) {
                return line.get(i).text().equals("{") ? i : -1;
            }
        }
        return -1;
    }

    private void readGraphviz(List<Token> firstLine) {
        List<Token> body = new ArrayList<>(firstLine.subList(openingBrace(firstLine) + 1, firstLine.size()));
        for (List<Token> line = nextLine(); !line.isEmpty(); line = nextLine()) {
            body.addAll(line);
        }
        if (body.isEmpty() || !body.remove(body.size() - 1).text().equals("}")) {
            throw tokens.refusal(firstLine.get(0).start(), "the file must end with the } that closes this graph");
        }
        int at = 0;
        while (at < body.size()) {
            Token token = body.get(at);
            if (token.isSeparator() || token.isKeyword("graph", "node", "edge")) {
                at++;
            } else if (token.is(Kind.OPEN) && token.text().equals("[")) {
                at = afterAttributes(body, at);
            } else if (at + 1 < body.size() && body.get(at + 1).is(Kind.EQUALS)) {
                at += 3;
            } else if (token.is(Kind.OPEN) || token.isKeyword("subgraph")) {
                throw tokens.refusal(token.start(), "subgraphs are not read; list each edge as a -- b");
            } else {
                at = readChain(body, at, token.start());
            }
        }
    }

    private int afterAttributes(List<Token> body, int open) {
        for (int at = open; at < body.size(); at++) {
            if (body.get(at).is(Kind.CLOSE) && body.get(at).text().equals("]")) {
                return at + 1;
            }
        }
        throw tokens.refusal(body.get(open).start(), "a [ is never closed");
    }
}
