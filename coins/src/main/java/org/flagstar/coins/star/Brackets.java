package org.flagstar.coins.star;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.coins.star.Tokeniser.Kind;
import org.flagstar.coins.star.Tokeniser.Token;

/** Takes the edges in a line of an edge list out of the brackets that textbooks and programs put round them. */
final class Brackets {
    /** A list of pairs is two deep. In a deeper one the pairs are points, such as the squares of a grid. */
    private static final int MAX_DEPTH = 2;

    private Brackets() {}

    /**
     * What the innermost brackets hold in {@code (a, b)}, {@code [(a, b), (b, c)]} or {@code E = {{a, b}, {b, c}}}, or
     * the edge without NetworkX's attributes in {@code a b {...}}. Any other line is returned whole. A list's outer
     * brackets may be on other lines. Each point of {@code V = {a, b, c}} is a part of its own.
     */
    static List<List<Token>> contents(List<Token> line) {
        int first = line.size() > 2 && line.get(1).is(Kind.EQUALS) ? 2 : 0;
        if (line.size() == first + 1
                && (line.get(first).is(Kind.OPEN) || line.get(first).is(Kind.CLOSE))) {
            return List.of();
        }
        if (line.size() < 3 || !line.get(line.size() - 1).is(Kind.CLOSE)) {
            return List.of(line);
        }
        if (!line.get(first).is(Kind.OPEN)) {
            boolean hasAttributes =
                    line.get(2).is(Kind.OPEN) && line.get(2).text().equals("{");
            return List.of(hasAttributes ? line.subList(0, 2) : line);
        }
        List<List<Token>> parts = new ArrayList<>();
        if (first > 0 && isFlatSet(line)) {
            if (line.get(0).isKeyword("V", "vertices", "nodes", "points")) {
                for (int at = first + 1; at < line.size(); at += 2) {
                    parts.add(line.subList(at, at + 1));
                }
                return parts;
            }
            // In E = {ab, bc} each label is an edge, whose ends can only be guessed.
            if (line.get(0).isKeyword("E", "edges", "lines")) {
                return List.of(line);
            }
        }
        int depth = 0;
        // The index at which the part that is being read began, or −1 between parts.
        int begin = -1;
        for (int at = first; at < line.size(); at++) {
            Token token = line.get(at);
            if (token.is(Kind.OPEN)) {
                if (++depth > MAX_DEPTH || (begin >= 0 && begin < at)) {
                    return List.of(line);
                }
                begin = at + 1;
            } else if (token.is(Kind.CLOSE)) {
                if (begin >= 0) {
                    parts.add(line.subList(begin, at));
                }
                depth--;
                begin = -1;
            } else if (begin < 0 && !token.isSeparator()) {
                return List.of(line);
            }
        }
        return parts;
    }

    /** Whether the brackets after {@code name =} hold only labels, with a separator between each two. */
    private static boolean isFlatSet(List<Token> line) {
        boolean isFlat = line.size() % 2 == 1;
        for (int at = 3; isFlat && at < line.size() - 1; at++) {
            isFlat = at % 2 == 1 ? line.get(at).is(Kind.LABEL) : line.get(at).isSeparator();
        }
        return isFlat;
    }
}
