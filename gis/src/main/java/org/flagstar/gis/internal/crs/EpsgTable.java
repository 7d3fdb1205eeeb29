package org.flagstar.gis.internal.crs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** One of the tables that {@code gis/epsg/tables.py} writes. It is searched as text, as a run needs few of its rows. */
final class EpsgTable {
    static final EpsgTable SYSTEMS = new EpsgTable("systems.tsv");
    static final EpsgTable DATUMS = new EpsgTable("datums.tsv");

    private final String text;

    private EpsgTable(String name) {
        try (InputStream in = Objects.requireNonNull(EpsgTable.class.getResourceAsStream(name))) {
            text = new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Optional<List<String>> row(int code) {
        int at = text.indexOf("\n" + code + "\t");
        return at < 0 ? Optional.empty() : Optional.of(rowAround(at + 1));
    }

    List<List<String>> rowsWith(String part) {
        List<List<String>> rows = new ArrayList<>();
        int start = text.indexOf('\n', text.lastIndexOf("\n#", 1000) + 1);
        for (int at = text.indexOf(part, start); at >= 0; at = text.indexOf(part, text.indexOf('\n', at))) {
            rows.add(rowAround(at));
        }
        return rows;
    }

    private List<String> rowAround(int at) {
        return List.of(text.substring(text.lastIndexOf('\n', at) + 1, text.indexOf('\n', at))
                .split("\t", -1));
    }
}
