package org.flagstar.coins.star;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Edges as pupils type them, with names of several words or in brackets. A slash stands for a line end. */
class TypedEdgesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            New York-Boston                        | New York~Boston
            Boston - Salt Lake City                | Boston~Salt Lake City
            New York,Los Angeles                   | New York~Los Angeles
            New York\tBoston/Boston\tRome          | New York~Boston; Boston~Rome
            New York-Boston, Boston-Los Angeles    | New York~Boston; Boston~Los Angeles
            "New York"-Boston/New  York-Rome       | New York~Boston; New York~Rome
            Room 1-Room 2/Hall-Room 2              | Room 1~Room 2; Room 2~Hall
            (1,2),(2,3)                            | 1~2; 2~3
            (1, 2) (2, 3)                          | 1~2; 2~3
            [(1, 2), (2, 3)]                       | 1~2; 2~3
            E = {{1,2},{2,3}}                      | 1~2; 2~3
            [[1,2],/ [2,3]]                        | 1~2; 2~3
            edges = [/(1, 2), (2, 3),/]            | 1~2; 2~3
            (New York, Boston), (Boston, Rome)     | New York~Boston; Boston~Rome
            St. Louis-Boston                       | St. Louis~Boston
            (San Jose, San Diego)                  | San Jose~San Diego
            San Jose,San Diego/San Diego,Reno      | San Jose~San Diego; San Diego~Reno
            (1,2),(2,3).                           | 1~2; 2~3
            (1,2),(2,3)/3-4, 4-5                   | 1~2; 2~3; 3~4; 4~5
            V = {1,2}/E = {{1,3},{2,3}}            | 1~3; 2~3
            V = {1,2,3}/E = {{1,2},{2,3}}          | 1~2; 2~3
            """)
    void aLineWithOneReadingIsReadSo(String text, String edges) {
        List<String> notes = new ArrayList<>();
        Board board = Board.parse(text.replace('/', '\n'), notes::add);
        assertThat(board.lines().stream()
                        .map(line -> board.label(line.from()) + "~" + board.label(line.to()))
                        .collect(joining("; ")))
                .isEqualTo(edges);
        assertThat(notes).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a b c                    | write an edge as a-b
            1 2,2 3                  | write an edge as a-b
            Ann Bob, Bob Cy          | write each as a-b
            Al Bo, Bo Cy/Cy Di, Al Ed | write each as a-b
            E = {ab, bc}             | write an edge as a-b
            a. x-y                   | in double quotes
            (1,2,5),(2,3,7)          | write an edge as a-b
            [((0,0),(0,1))]          | write an edge as a-b
            (1,2)-(2,3)              | write an edge as a-b
            Rome-                    | a label at each end
            Rome-Paris 3             | in double quotes
            Rome,Le Puy-en-Velay     | in double quotes
            New York-Saint-Denis     | in double quotes
            New York/New York-Boston | an edge or one label
            """)
    void anyOtherGetsOneShortCure(String text, String cure) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Board.parse(text.replace('/', '\n'), note -> {}))
                .withMessageStartingWith("line 1, ")
                .withMessageContaining(cure)
                .satisfies(refusal -> assertThat(refusal.getMessage()).hasSizeLessThan(100 + text.length()));
    }
}
