package org.flagstar.coins.star;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** On a board of rings, play goes on from any position by the method that is taught for the empty board. */
class RingMethodTest {
    @Test
    void afterAnyFaultlessPlayEachCoinSlidesToTheLastStart() {
        StarPosition start = StarPosition.empty(Board.standard());
        for (StarMove line : start.board().lines()) {
            check(start, start, line);
        }
    }

    private static void check(StarPosition start, StarPosition before, StarMove move) {
        if (before.objection(move).isPresent()) {
            return;
        }
        StarPosition position = before.play(List.of(move));
        if (position.maximum() < start.maximum()) {
            return;
        }
        assertThat(position.method()).isEqualTo(start.method()).startsWith("On a ring");
        assertThat(position.rings()).containsExactlyElementsOf(start.rings());
        int lastStart = move.from();
        for (StarMove next : position.bestPlay()) {
            assertThat(next.to()).isEqualTo(lastStart);
            lastStart = next.from();
        }
        assertThat(position.play(position.bestPlay()).coinCount()).isEqualTo(7);
        for (StarMove line : start.board().lines()) {
            check(start, position, line);
            check(start, position, new StarMove(line.to(), line.from()));
        }
    }

    @Test
    void aRingThatIsCutApartNeedsOneMoreSentence() {
        StarPosition cut = StarPosition.empty(Board.star(8, 1)).play(StarMove.parse("2-1,6-5", Board.star(8, 1)));
        assertThat(cut.method()).startsWith("On a ring").endsWith("joined to a coin.");
        assertThat(cut.bestPlay()).isEqualTo(StarMove.parse("7-6,8-7,3-2,4-3", cut.board()));
    }

    @Test
    void otherBoardsKeepTheTrees() {
        StarPosition cube = StarPosition.empty(Board.builtIn("cube").orElseThrow());
        assertThat(cube.rings()).isEmpty();
        assertThat(cube.method()).contains("tree");
    }
}
