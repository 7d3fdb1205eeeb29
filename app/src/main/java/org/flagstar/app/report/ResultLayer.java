package org.flagstar.app.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LayerFormat;
import org.flagstar.gis.internal.format.LayerExporter;
import org.flagstar.gis.internal.layer.Places;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.ResultTable;
import org.flagstar.gis.internal.result.Runs;
import org.flagstar.gis.internal.result.Setting;
import org.flagstar.placement.Note;

/** The tables that a result can give, to the command and to the studio alike. */
public enum ResultLayer {
    POINTS("a point"),
    CELLS("a cell"),
    ASSIGNMENTS("a row of the demand");

    public static final String NEEDS_PLACES =
            "that needs coordinates for the sites and the demand; CSV and Excel do without";

    private final String row;

    ResultLayer(String row) {
        this.row = row;
    }

    /** What a message calls one of its rows. */
    public String row() {
        return row;
    }

    /** Its file's name, without an extension. */
    public String stem() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether both the sites and the demand have coordinates, as a map needs. */
    public static boolean canBeMapped(Result result) {
        return POINTS.hasPlaces(result) && ASSIGNMENTS.hasPlaces(result);
    }

    public boolean hasPlaces(Result result) {
        Setting setting = result.setting();
        return switch (this) {
            case POINTS -> setting.routing().sites().hasPlaces();
            case ASSIGNMENTS -> setting.demand().rows().map(Places::areIn).orElse(true);
            case CELLS -> canBeMapped(result);
        };
    }

    /** Why a result does not have it in a format; empty if it does. */
    public Optional<String> obstacleIn(Result result, LayerFormat format) {
        if (this == ASSIGNMENTS && result.setting().demand().rows().isEmpty()) {
            return Optional.of("assignments need a demand of points or polygons");
        }
        if (this == CELLS && !result.setting().routing().isStraight()) {
            return Optional.of("cells need straight lines, but the assignments say who goes where");
        }
        boolean isTable = format == LayerFormat.CSV || format == LayerFormat.XLSX;
        return isTable || hasPlaces(result) ? Optional.empty() : Optional.of(NEEDS_PLACES);
    }

    public void write(Runs runs, LayerFormat format, Path file, Consumer<Note> notes) throws IOException {
        if (format == LayerFormat.CSV && !hasPlaces(runs.first())) {
            LayerExporter.writeBare(layerOf(runs), file, notes);
        } else if (this == ASSIGNMENTS) {
            LayerExporter.write(runs.assignments(), format, file, notes);
        } else {
            LayerExporter.write(layerOf(runs), runs.decimals(), format, file, notes);
        }
    }

    private Layer layerOf(Runs runs) {
        return switch (this) {
            case POINTS -> ResultTable.ofPoints(runs);
            case CELLS -> ResultTable.ofCells(runs);
            case ASSIGNMENTS -> runs.assignments().joined();
        };
    }
}
