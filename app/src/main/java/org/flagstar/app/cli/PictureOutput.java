package org.flagstar.app.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import org.flagstar.app.job.Argument;
import org.flagstar.drawing.Picture;
import org.flagstar.drawing.PictureFormat;
import org.flagstar.gis.OutputFile;
import org.jspecify.annotations.Nullable;

/**
 * Where a picture goes.
 *
 * @param file null for standard output
 */
record PictureOutput(PictureFormat format, @Nullable Path file) {
    /** The picture that {@code -o} and {@code --format} ask for; null if they ask for anything else, or nothing. */
    static @Nullable PictureOutput of(@Nullable Argument stated, @Nullable Path file) {
        Optional<PictureFormat> format = stated != null
                ? PictureFormat.named(stated.text())
                : file != null ? PictureFormat.ofFile(file) : Optional.empty();
        return format.isPresent() ? new PictureOutput(format.get(), file) : null;
    }

    void write(Picture picture, OutputStream standardOutput) throws IOException {
        if (file == null) {
            picture.write(format, standardOutput);
        } else {
            OutputFile.write(file, out -> picture.write(format, out));
        }
    }
}
