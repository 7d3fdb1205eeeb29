package org.flagstar.coins.star;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
    private final List<String> notes = new ArrayList<>();

    /** Each line, then each lone point. */
    private static List<String> parts(Board board) {
        List<String> parts = new ArrayList<>();
        for (int point = 0; point < board.size(); point++) {
            if (board.neighbours(point).length == 0) {
                parts.add(board.label(point));
            }
            for (int other : board.neighbours(point)) {
                if (other > point) {
                    parts.add(board.label(point) + "~" + board.label(other));
                }
            }
        }
        return parts;
    }

    private List<String> read(String text) {
        return parts(Board.parse(text, notes::add));
    }

    @Test
    void theStandardBoardHasItsEightLines() {
        assertThat(parts(Board.standard())).containsExactly("1~4", "1~6", "2~5", "2~7", "3~6", "3~8", "4~7", "5~8");
        assertThat(Board.star(6, 3).lineCount()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a b\nb c\nd",
                "a,b\r\n\r\nb , c\r\nd,\r\n,,\r\n",
                "\ufeff# a comment\ra-b // more\rb - c # more\rd",
                "a -- b;\nb -- c;\nd;",
                "a;b;\nb;c;\nd;;",
                "a\tb\nb\u00a0c\n\"d\",\"\"",
                "a\u2013b\nb <-> c\nd",
                "a-b-c\nd",
                "a-b, b-c\nd",
                "a-b b-c\nd",
                "(a, b),\n[b, c]\nd",
                "a b {}\nb c {'weight': 2}\nd",
                "sep=;\nSource;Target\na;b\nb;c\nd;",
                "Id,Weight,\"From\",\"To\"\n1,0.5,a,b\n2,-1,b,c\n3,,d,",
                "node_1 node_2 weight\na b 3\nb c 4\nd",
                "strict graph \"G\" {\n node [shape=circle,\n x=1];\n rankdir=LR\n a -- b -- c [label=\"]\"]; /* x\n */ d }",
                "```text\na b\nb\u3000c\nd\n```",
                "| from | to |\n|---|:--:|\n| a | b |\n| b | c |\n| d | |",
                "My own board\n=====\nsource,target\na,b\nsource,target\nb,c\nd",
                "name\tfrom\tto\tweight\n\ta\tb\t1\nx\tb\tc\t\n\td\t\t3",
                "from\tto\na\t\tb\nb\tc\nd",
                "from\t\tto\na\tb\nb\t\tc\nd",
                "digraph{a->b;b->c;d;}"
            })
    void readsAnEdgeListHoweverItIsWritten(String text) {
        assertThat(read(text)).containsExactly("a~b", "b~c", "d");
    }

    @Test
    void blanksPartEdgesUnlessTheyAlsoJoinPoints() {
        assertThat(read("1-2 2-3 3-1")).containsExactly("1~2", "1~3", "2~3");
        assertThat(read("Ann-Bob Bob-Cy")).containsExactly("Ann~Bob", "Bob~Cy");
        assertThat(notes).isEmpty();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read("a b\nc-1 c-2"))
                .withMessageContaining("one edge or several");
    }

    @Test
    void labelsAreAnyText() {
        assertThat(read("\"New York\",Z\u00fcrich\nC# \u201cSaint-Denis\u201d\n\"<b>\"\"x\"\"\" 007"))
                .containsExactly("New York~Z\u00fcrich", "C#~Saint-Denis", "<b>\"x\"~007");
        assertThat(read("from\tto\nNew York\tSaint-Denis (93)")).containsExactly("New York~Saint-Denis (93)");
    }

    @Property(seed = "1", tries = 500)
    void everyLabelReadsBackAsItIsWritten(
            @ForAll
                    @StringLength(min = 1, max = 6)
                    @Chars({'a', ' ', '"', '\\', '-', '#', '/', '*', ':', ',', '>', '{', '\u201c'})
                    String label) {
        Board board = Board.parse("z " + Tokeniser.quoted(label), note -> {});
        assertThat(board.label(1)).isEqualTo(label);
        StarMove move = new StarMove(1, 0);
        assertThat(StarMove.parse(move.notation(board), board)).containsExactly(move);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Bridges/a b/b c      | line 1 is read as part of the board, though 'Bridges'
            u,v/1,2/2,3          | line 1 is read as part of the board, though 'u'
            Map/from to/a b      | line 2 is taken for a header, and what is above it for a title
            Anne-Marie - Bob     | line 1: 'Anne-Marie' is read as two points
            Al-Cy/Jo-Ann - Cy    | line 2: 'Jo-Ann' is read as two points
            Al - Bob/Bob - Jo-Al | line 2: 'Jo-Al' is read as two points
            1 2/1.0 3            | '1' and '1.0' are two points
            12 2/1.2E+01 3       | '12' and '1.2E+01' are two points
            1 2/\uff11 3         | '1' and '\uff11' are two points
            Rome x/x Rome.       | 'Rome' and 'Rome.' are two points
            a b/#REF! b          | line 2: # starts a comment
            1 2/1E+0 3           | '1' and '1E+0' are two points
            01 2/2 1             | '1' and '01' are two points
            Rome x/x ROME        | 'Rome' and 'ROME' are two points
            a b/b #2             | line 2: # starts a comment
            """)
    void aLikelySlipGetsANote(String lines, String note) {
        read(lines.replace('/', '\n'));
        assertThat(notes).singleElement().asString().startsWith(note);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a b\nc d", "Rome Paris", "Rome Paris\nParis Bern", "1.0 2.0\n2.0 2.5", "# 1 line\n1 10"})
    void anOrdinaryListGetsNoNote(String text) {
        read(text);
        assertThat(notes).isEmpty();
    }

    @Test
    void pointsNamedLikeColumnsAreNoHeader() {
        assertThat(read("node1 node2\nnode2 node3")).containsExactly("node1~node2", "node2~node3");
        assertThat(read("source a\nsource target")).containsExactly("source~a", "source~target");
        assertThat(notes).isEmpty();
    }

    @Test
    void aRowWithAnEmptyEndGetsANote() {
        assertThat(read("from,to\na,b\n,c")).containsExactly("a~b", "c");
        assertThat(notes).last().isEqualTo("1 row with one end missing read as a point without a line");
    }

    @Test
    void repeatsAndLoopsGetANote() {
        assertThat(read("a b\nb a\na b\nc c")).containsExactly("a~b", "c");
        assertThat(notes).containsExactly("2 repeated edges counted once", "1 loop from a point to itself ignored");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a b c",
                "1,2,0.5",
                "Saint-Denis,Paris",
                "Saint-Denis,Aix-en-Provence",
                "Rome-New York-Oslo",
                "Anne-Marie Jean-Luc",
                "0-0\t0-1",
                "a: b",
                "a -",
                "-1 2",
                ",b",
                "a \"b",
                "/* a b"
            })
    void refusesALineThatWouldNeedAGuess(String line) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read("x,y\r\n\r\n" + line + "\r\n"))
                .withMessageStartingWith("line 3, '" + line + "': ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            // nothing              | no points
            graph { a -- b          | must end with the }
            graph { a -- {b c} }    | a label at each end
            graph { subgraph {a} }  | subgraphs are not read
            """)
    void refusesABrokenFile(String text, String message) {
        assertThatIllegalArgumentException().isThrownBy(() -> read(text)).withMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1/1", "8/0", "8/8", "2000001/1", "99999999999999999999/3"})
    void refusesAStarThatCannotBe(String name) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Board.builtIn(name))
                .withMessageContaining("must be from");
    }
}
