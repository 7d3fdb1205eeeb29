package org.flagstar.gis.internal.format.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.flagstar.gis.internal.text.Words;

/** A coordinate axis, and the names that people give its column. */
enum Axis {
    X("x", "lon|lng|longitude|easting|xcoord|xcoordinate|xpos", "long|east", "lon|lng|long|longitude"),
    Y("y", "lat|latitude|northing|ycoord|ycoordinate|ypos", "north", "lat|latitude");

    private static final Pattern UNIT = Pattern.compile("[(\\[][^(\\[]*[)\\]]$");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=GPS)");

    /** Matches a column such as GPSLatitudeRef, which holds only the hemisphere. */
    private static final Pattern HEMISPHERE_COLUMN =
            Pattern.compile("(?i).*(lat|lon|lng|long|itude)[_ ]?(ref|dir|direction|hem|hemisphere|ns|ew)");

    private final String letter;
    private final Pattern synonym;
    /** Counts only as a whole name: "long" is an axis, "long name" is not. */
    private final Pattern everydayWord;

    private final Pattern angle;

    Axis(String letter, String synonyms, String everydayWords, String angles) {
        this.angle = Pattern.compile(angles, Pattern.CASE_INSENSITIVE);
        this.letter = letter;
        this.synonym = Pattern.compile(letter + "|" + synonyms, Pattern.CASE_INSENSITIVE);
        this.everydayWord = Pattern.compile(everydayWords, Pattern.CASE_INSENSITIVE);
    }

    String letter() {
        return letter;
    }

    /**
     * Finds the columns that fit this axis best: those named for its letter, or else by a synonym, or else with one of
     * these as a word of their name.
     */
    List<Integer> columnsIn(List<String> header) {
        List<Integer> columns = matching(header, name -> withoutUnit(name).equalsIgnoreCase(letter));
        if (columns.isEmpty()) {
            columns = matching(header, this::isNamedBy);
        }
        return columns.isEmpty()
                ? matching(
                        header,
                        name -> isMentionedIn(name)
                                && !HEMISPHERE_COLUMN.matcher(name).matches())
                : columns;
    }

    /** Whether a whole name, apart from a unit in brackets, means this axis. */
    boolean isNamedBy(String name) {
        String bare = withoutUnit(name);
        return synonym.matcher(bare).matches() || everydayWord.matcher(bare).matches();
    }

    static List<String> wordsOf(String name) {
        return BETWEEN_WORDS.splitAsStream(name).toList();
    }

    /** Whether a name has a word for longitude, or for latitude, in it. */
    boolean isAngleIn(String name) {
        return BETWEEN_WORDS.splitAsStream(name).anyMatch(angle.asMatchPredicate());
    }

    private boolean isMentionedIn(String name) {
        return BETWEEN_WORDS.splitAsStream(name).anyMatch(synonym.asMatchPredicate());
    }

    private static String withoutUnit(String name) {
        return UNIT.matcher(Words.asName(name)).replaceFirst("").strip();
    }

    private static List<Integer> matching(List<String> header, Predicate<String> test) {
        List<Integer> columns = new ArrayList<>();
        for (int column = 0; column < header.size(); column++) {
            if (test.test(header.get(column))) {
                columns.add(column);
            }
        }
        return columns;
    }
}
