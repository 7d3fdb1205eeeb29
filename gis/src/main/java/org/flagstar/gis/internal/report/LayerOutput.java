package org.flagstar.gis.internal.report;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.LayerFormat;
import org.flagstar.gis.ResultLayer;
import org.flagstar.gis.internal.format.LayerExporter;
import org.flagstar.gis.internal.format.PlainLines;
import org.flagstar.gis.internal.layer.OutputLayer.Naming;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.gis.internal.result.ResultTable;
import org.flagstar.gis.internal.result.RunResults;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.model.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Writes the points, the cells or the assignments of a job's results in a given format, or says why that is impossible.
 * Rows that have names but no coordinates are written without a geometry.
 *
 * @param label the column that names the sites in KML and GPX, if any
 */
public record LayerOutput(
        RunResults runs, ResultLayer layer, @Nullable String label) {
    public static final String NEEDS_COORDINATES =
            "that needs coordinates for the sites and the demand; CSV and Excel do without";

    /** False if the rows have names but no coordinates, as when they come from a table of costs. */
    public boolean hasCoordinates() {
        Result result = runs.first();
        return switch (layer) {
            case POINTS -> result.hasSiteCoordinates();
            case ASSIGNMENTS -> result.hasDemandCoordinates();
            case CELLS -> result.isMappable();
        };
    }

    /** Why the table cannot be written in a format; empty if it can. */
    public Optional<String> obstacleTo(LayerFormat format) {
        JobContext context = runs.first().context();
        if (layer == ResultLayer.ASSIGNMENTS && context.demand().rows().isEmpty()) {
            return Optional.of("assignments need a demand of points or polygons");
        }
        if (layer == ResultLayer.CELLS && !context.isStraight() && !context.isAlongRoads()) {
            return Optional.of(Rules.NO_CELLS);
        }
        if (format == LayerFormat.PLAIN) {
            return layer == ResultLayer.POINTS && !runs.isRange()
                    ? Optional.empty()
                    : Optional.of("plain lines hold only the points of one count; write CSV");
        }
        boolean isTable = format == LayerFormat.CSV || format == LayerFormat.XLSX;
        return isTable || hasCoordinates() ? Optional.empty() : Optional.of(NEEDS_COORDINATES);
    }

    public void write(LayerFormat format, Path file, Consumer<Note> notes) throws IOException {
        requirePossible(format);
        try {
            if (format == LayerFormat.PLAIN && !hasCoordinates()) {
                LayerExporter.writeNames(names(), file);
            } else if (format == LayerFormat.CSV && !hasCoordinates()) {
                LayerExporter.writeBare(table(), file, notes);
            } else if (layer == ResultLayer.ASSIGNMENTS) {
                LayerExporter.write(runs.assignments(), format, file, notes);
            } else {
                LayerExporter.write(tableFor(format), runs.decimals(), namingFor(format), format, file, notes);
            }
        } catch (RefusalException refusal) {
            // Rows are converted as they are written, so only now can one prove to be outside the output system's
            // domain.
            if (refusal.note().code() != NoteCode.CRS_MISMATCH) {
                throw refusal;
            }
            throw new InputException(
                    file.toString(),
                    NoteCode.CRS_MISMATCH.note(
                            "was not written, as {} lies beyond the map of its coordinate system; choose one that has room for it",
                            switch (layer) {
                                case POINTS -> "a point";
                                case CELLS -> "a cell";
                                case ASSIGNMENTS -> "a row of the demand";
                            }));
        }
    }

    public void write(LayerFormat format, OutputStream out, Consumer<Note> notes) throws IOException {
        requirePossible(format);
        if (format == LayerFormat.PLAIN && !hasCoordinates()) {
            PlainLines.writeNames(names(), out);
        } else if (format == LayerFormat.PLAIN) {
            // This is the commonest output, and needs no table.
            PlainLines.write(runs.first().outputPoints(), runs.decimals(), out);
        } else if (format == LayerFormat.CSV && !hasCoordinates()) {
            LayerExporter.writeBare(table(), out, notes);
        } else if (layer == ResultLayer.ASSIGNMENTS) {
            LayerExporter.write(runs.assignments(), format, out, notes);
        } else {
            LayerExporter.write(tableFor(format), runs.decimals(), namingFor(format), format, out, notes);
        }
    }

    private void requirePossible(LayerFormat format) throws InputException {
        Optional<String> obstacle = obstacleTo(format);
        if (obstacle.isPresent()) {
            throw new InputException(NoteCode.CONFLICT.note("{}", obstacle.get()));
        }
    }

    private List<String> names() {
        return runs.first().names().stream().map(Objects::requireNonNull).toList();
    }

    private Naming namingFor(LayerFormat format) {
        if (!format.hasPlacemarks()) {
            return Naming.ATTRIBUTE;
        }
        return label == null || label.equalsIgnoreCase("name") ? Naming.ATTRIBUTE_OR_LAST_COLUMN : Naming.LAST_COLUMN;
    }

    private Layer tableFor(LayerFormat format) {
        return format.hasPlacemarks() ? ResultTable.withNames(runs, layer == ResultLayer.CELLS, label) : table();
    }

    private Layer table() {
        return switch (layer) {
            case POINTS -> ResultTable.ofPoints(runs);
            case CELLS -> ResultTable.ofCells(runs);
            case ASSIGNMENTS -> runs.assignments().joined();
        };
    }
}
