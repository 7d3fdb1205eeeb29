package org.flagstar.placement.internal.discrete.spacing;

import static org.assertj.core.api.Assertions.assertThat;

import org.flagstar.placement.internal.discrete.cover.CoverTable;
import org.flagstar.placement.internal.optimise.Rng;
import org.junit.jupiter.api.Test;

class SpacedCoverTest {

    /** Columns 0 and 1 cover the heaviest row, but column 0 conflicts with all the others. */
    @Test
    void theColumnsThatCoverMostMustLeaveRoomForTheCount() {
        CoverTable table = CoverTable.ofRows(new int[][] {{0, 1}, {2, 3}, {4, 5}}, 6, new double[] {10, 1, 2})
                .withNeeds(new int[] {2, 2, 2});
        int[][] conflicts = {{2, 3, 4, 5}, {}, {0}, {0}, {0}, {0}};
        SpacedCover cover =
                new SpacedCover(table, new ConflictGraph(6, column -> conflicts[column]), new Rng(0, 0), () -> false);

        assertThat(cover.run(new int[] {1, 2, 3}, 3, -1, 1)).hasSize(3).contains(4, 5);
    }
}
