package org.flagstar.gis.internal.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.FileSystemException;
import org.junit.jupiter.api.Test;

class FileFailuresTest {
    @Test
    void aFailureToReadNamesTheUsersFileAndNotItsCopy() {
        FileSystemException failure = new FileSystemException("studio/upload.wkt", null, "Input/output error");

        assertThat(FileFailures.ofReading("yard.wkt", failure))
                .hasMessage("yard.wkt: cannot be read: Input/output error");
    }
}
