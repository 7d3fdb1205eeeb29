package org.flagstar.gis.internal.result;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.Field;
import org.flagstar.gis.internal.layer.LazyFeatures;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/**
 * Features that are worked out a page at a time, of which only the last one read is kept. Reading them in order costs
 * one pass; so does the first call of {@link #size}. Safe to use from many threads.
 */
final class PagedRows extends LazyFeatures {
    /** A feature that has no number yet. */
    record Row(List<@Nullable Object> values, Geometry geometry) {}

    interface Page {
        /** The same rows at every call. */
        List<Row> rows();
    }

    private final List<Page> pages;
    /** Where each page starts, as far as is known. */
    private final List<Integer> starts = new ArrayList<>(List.of(0));

    private List<Row> held = List.of();
    private int heldStart;

    PagedRows(List<Field> fields, List<Page> pages) {
        super(fields, null);
        this.pages = pages;
    }

    @Override
    public synchronized Feature get(int index) {
        if (index < 0 || !turnTo(index)) {
            Objects.checkIndex(index, size());
        }
        Row row = held.get(index - heldStart);
        return Feature.of(index + 1, row.values(), row.geometry());
    }

    @Override
    public synchronized int size() {
        turnTo(Integer.MAX_VALUE);
        return starts.get(pages.size());
    }

    @Override
    public boolean isEmpty() {
        return !turnTo(0);
    }

    /** Unlike the inherited one, it does not ask for the size. */
    @Override
    public Iterator<Feature> iterator() {
        return IntStream.iterate(0, this::turnTo, index -> index + 1)
                .mapToObj(this::get)
                .iterator();
    }

    /** Holds the page that has a row; false if there is none. */
    private synchronized boolean turnTo(int index) {
        while (index < heldStart || index - heldStart >= held.size()) {
            int page = starts.size() - 1;
            while (starts.get(page) > index) {
                page--;
            }
            if (page == pages.size()) {
                return false;
            }
            held = List.of();
            held = pages.get(page).rows();
            heldStart = starts.get(page);
            if (page == starts.size() - 1) {
                starts.add(heldStart + held.size());
            }
        }
        return true;
    }
}
