package org.flagstar.coins.web.internal.layout;

import static org.assertj.core.api.Assertions.assertThat;

import org.flagstar.coins.star.Board;
import org.junit.jupiter.api.Test;

class CrossingsTest {
    private static int count(String lines, double... xy) {
        return Crossings.count(Graph.of(Board.parse(lines, note -> {})), xy);
    }

    @Test
    void theStarCrossesItselfSixteenTimes() {
        double[] xy = new double[16];
        Drawings.putOnPolygon(xy, new int[] {0, 1, 2, 3, 4, 5, 6, 7});
        assertThat(Crossings.count(Graph.of(Board.standard()), xy)).isEqualTo(16);
    }

    @Test
    void separateLinesCountWhenTheyTouchOrOverlap() {
        assertThat(count("a b\nc d", 0, 0, 1, 0, 0.5, 0, 0.5, 1)).isOne();
        assertThat(count("a b\nc d", 0, 0, 0.6, 0.6, 0.3, 0.3, 1, 1)).isOne();
        assertThat(count("a b\nc d", 0, 0, 0.3, 0.3, 0.6, 0.6, 1, 1)).isZero();
    }

    @Test
    void linesWithACommonEndCountOnlyWhenOneRunsOverTheOther() {
        assertThat(count("a b\nb c", 0, 0, 1, 1, 0.3, 0.3)).isOne();
        assertThat(count("a b\nb c", 0, 0, 0.3, 0.3, 1, 1)).isZero();
    }
}
