package org.flagstar.gis.internal.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.flagstar.gis.Feature;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.GeometryFactory;

class PagedRowsTest {
    private final List<Long> made = new ArrayList<>();
    private final PagedRows rows = new PagedRows(List.of(), List.of(page(1, 4), page(4, 4), page(4, 5), page(5, 10)));

    @Test
    void readingInOrderMakesEachPageOnce() {
        assertThat(rows.isEmpty()).isFalse();
        List<Object> values = new ArrayList<>();
        for (Feature feature : rows) {
            values.add(feature.values().get(0));
        }
        assertThat(values).isEqualTo(LongStream.range(1, 10).boxed().toList());
        assertThat(made).containsExactly(1L, 4L, 4L, 5L);
    }

    @Test
    void anyRowCanBeHadAtAnyTime() {
        new Random(1).ints(50, 0, 9).forEach(index -> {
            assertThat(rows.get(index).number()).isEqualTo(index + 1);
            assertThat(rows.get(index).values()).containsExactly(index + 1L);
        });
        assertThat(rows.size()).isEqualTo(9);
        assertThatThrownBy(() -> rows.get(9)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    private PagedRows.Page page(long from, long to) {
        return () -> {
            made.add(from);
            return LongStream.range(from, to)
                    .mapToObj(value -> new PagedRows.Row(List.of(value), new GeometryFactory().createPoint()))
                    .toList();
        };
    }
}
