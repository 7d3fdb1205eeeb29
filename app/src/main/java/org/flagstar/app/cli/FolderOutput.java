package org.flagstar.app.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.Option;
import org.flagstar.app.job.UsageException;
import org.flagstar.app.report.Presentation;
import org.flagstar.app.report.ResultLayer;
import org.flagstar.app.report.ResultPicture;
import org.flagstar.drawing.PictureFormat;
import org.flagstar.gis.LayerFormat;
import org.flagstar.gis.internal.result.Runs;
import org.flagstar.placement.Note;
import org.jspecify.annotations.Nullable;

/** Every layer that a result has, and its picture, so that a program need not know which those are. */
record FolderOutput(Path folder) {
    static final Option FOLDER = Option.withValue(
            "--folder", "FOLDER", "Write the points, cells, assignments and picture that apply into an empty folder.");

    private static final String PICTURE = "picture.svg";

    /** Null if none is asked for. One that has files is refused, as they might be lost or taken for this run's. */
    static @Nullable FolderOutput of(Arguments arguments) throws UsageException {
        Argument name = arguments.value(FOLDER);
        if (name == null) {
            return null;
        }
        Path folder = name.path();
        String[] entries = folder.toFile().list();
        boolean isFree = entries == null
                ? !Files.exists(folder, LinkOption.NOFOLLOW_LINKS)
                        && Files.isWritable(folder.toAbsolutePath().resolveSibling("."))
                : entries.length == 0 && Files.isWritable(folder);
        if (!isFree) {
            throw name.mustBe("an empty folder that can be written, or a new one in a folder that exists");
        }
        return new FolderOutput(folder);
    }

    void write(Runs runs, Presentation presentation, Consumer<Note> notes) throws IOException {
        Files.createDirectories(folder);
        for (ResultLayer layer : ResultLayer.values()) {
            boolean hasPlaces = layer.hasPlaces(runs.first());
            LayerFormat format = hasPlaces ? LayerFormat.GEOPACKAGE : LayerFormat.CSV;
            if (layer.obstacleIn(runs.first(), format).isEmpty()) {
                ResultOutput.writeLayer(
                        layer, runs, format, folder.resolve(layer.stem() + (hasPlaces ? ".gpkg" : ".csv")), notes);
            }
        }
        if (runs.isRange() || ResultLayer.canBeMapped(runs.first())) {
            new PictureOutput(PictureFormat.SVG, folder.resolve(PICTURE))
                    .write(ResultPicture.of(runs, presentation), OutputStream.nullOutputStream());
        }
    }
}
