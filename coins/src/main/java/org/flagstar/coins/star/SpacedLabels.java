package org.flagstar.coins.star;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.flagstar.coins.star.Tokeniser.Kind;
import org.flagstar.coins.star.Tokeniser.Token;

/** Finds the unquoted labels of several words in a line of an edge list, as in {@code New York-Boston}. */
final class SpacedLabels {
    /** A longer run of words is prose, and no label. */
    private static final int LONGEST = 100;

    private SpacedLabels() {}

    /**
     * The line with each such label as one token, if that is its only reading; otherwise the line as it is.
     *
     * @param isKnown whether an earlier line has named a point
     */
    static List<Token> joined(List<Token> line, Predicate<String> isKnown) {
        List<Token> joined = new ArrayList<>();
        for (Token token : line) {
            int last = joined.size() - 1;
            if (last < 0 || !isBare(joined.get(last)) || !isBare(token) || token.tabsBefore() > 0) {
                joined.add(token);
                continue;
            }
            Token head = joined.get(last);
            // A name starts with a word, so "1 2" and "a b" are never one.
            if (!(head.isWord() || isAbbreviation(head) || hasSpace(head))
                    || head.text().length() > LONGEST) {
                return line;
            }
            joined.set(
                    last,
                    new Token(Kind.LABEL, head.text() + " " + token.text(), false, head.tabsBefore(), head.start()));
        }
        return joined.size() < line.size() && areEdges(joined, isKnown) ? joined : line;
    }

    /** Whether the line is two labels round a tab or a separator, or edges with one dash each between separators. */
    private static boolean areEdges(List<Token> line, Predicate<String> isKnown) {
        if (line.size() == 2 || (line.size() == 3 && line.get(1).isSeparator())) {
            Token from = line.get(0);
            Token to = line.get(line.size() - 1);
            return isEdge(from, to, isKnown);
        }
        boolean areEdges = line.size() % 4 == 3;
        for (int at = 0; areEdges && at < line.size(); at += 4) {
            areEdges = (at == 0 || line.get(at - 1).isSeparator())
                    && line.get(at + 1).is(Kind.DASH)
                    && isEdge(line.get(at), line.get(at + 2), isKnown);
        }
        return areEdges;
    }

    /** The number in {@code Rome-Paris 3} may be a weight, unlike that in {@code Room 1-Room 2}. */
    private static boolean isEdge(Token from, Token to, Predicate<String> isKnown) {
        boolean mayBeWeighted = endsInNumber(to) && !endsInNumber(from) && !isKnown.test(to.text());
        return from.is(Kind.LABEL) && to.is(Kind.LABEL) && !mayBeWeighted;
    }

    /** Whether the labels on each side of a separator are two words each, and so could be two edges. */
    static boolean areTwoPairs(List<Token> edge) {
        return words(edge.get(0)).size() == 2 && words(edge.get(2)).size() == 2 && !endsInNumber(edge.get(0));
    }

    /** Whether two such pairs have a word in common, as in {@code Ann Bob, Bob Cy}, like two edges that meet. */
    static boolean shareWord(List<Token> edge) {
        List<String> one = words(edge.get(0));
        List<String> other = words(edge.get(2));
        return other.contains(one.get(0)) || other.contains(one.get(1));
    }

    private static boolean endsInNumber(Token label) {
        List<String> words = words(label);
        return words.size() > 1 && Character.isDigit(words.get(words.size() - 1).charAt(0));
    }

    /** The words that were joined. This avoids String.split, whose regular expressions would enlarge the pages. */
    private static List<String> words(Token label) {
        List<String> words = new ArrayList<>();
        String text = label.quoted() ? "" : label.text() + " ";
        for (int at = 0; at < text.length(); at = text.indexOf(' ', at) + 1) {
            words.add(text.substring(at, text.indexOf(' ', at)));
        }
        return words;
    }

    /** Such as the St. of St. Louis, but not the a. or 12. that numbers a list. */
    private static boolean isAbbreviation(Token label) {
        String text = label.text();
        return text.length() > 2 && text.endsWith(".") && Character.isLetter(text.charAt(text.length() - 2));
    }

    private static boolean hasSpace(Token label) {
        return label.text().indexOf(' ') >= 0;
    }

    /** A word that ends in a colon begins a title or an adjacency list. */
    private static boolean isBare(Token token) {
        return token.is(Kind.LABEL) && !token.quoted() && !token.text().endsWith(":");
    }
}
