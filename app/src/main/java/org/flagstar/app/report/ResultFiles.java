package org.flagstar.app.report;

import java.io.IOException;
import java.nio.file.Path;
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

/** The files that a result can give, under the names by which the studio and {@code --folder} offer them. */
public final class ResultFiles {
    private ResultFiles() {}

    /** Why a result has no points, cells, assignments or picture of such a name; empty if it has. */
    public static Optional<String> obstacleTo(String name, Result result) {
        Setting setting = result.setting();
        if (name.startsWith("assignments") && setting.demand().rows().isEmpty()) {
            return Optional.of("assignments need a demand of points or polygons");
        }
        if (name.startsWith("cells") && !setting.routing().isStraight()) {
            return Optional.of("cells need straight lines, but the assignments say who goes where");
        }
        if (!hasPlacesFor(name, setting) && !name.matches(".*\\.(csv|xlsx)")) {
            return Optional.of("that needs coordinates for the sites and the demand; CSV and Excel do without");
        }
        return Optional.empty();
    }

    private static boolean hasPlacesFor(String name, Setting setting) {
        boolean ofSites = setting.routing().sites().hasPlaces();
        boolean ofDemand = setting.demand().rows().map(Places::areIn).orElse(true);
        return name.startsWith("points") ? ofSites : name.startsWith("assignments") ? ofDemand : ofSites && ofDemand;
    }

    /** Writes the points, the cells or the assignments, as the name begins. */
    public static void writeLayer(String name, Runs runs, LayerFormat format, Path file, Consumer<Note> notes)
            throws IOException {
        boolean isBare =
                format == LayerFormat.CSV && !hasPlacesFor(name, runs.first().setting());
        if (name.startsWith("assignments")) {
            if (isBare) {
                LayerExporter.writeBare(runs.assignments().joined(), file, notes);
            } else {
                LayerExporter.write(runs.assignments(), format, file, notes);
            }
        } else if (isBare) {
            LayerExporter.writeBare(ResultTable.ofPoints(runs), file, notes);
        } else {
            Layer layer = name.startsWith("cells") ? ResultTable.ofCells(runs) : ResultTable.ofPoints(runs);
            LayerExporter.write(layer, runs.decimals(), format, file, notes);
        }
    }
}
