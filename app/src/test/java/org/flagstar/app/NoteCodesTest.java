package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.flagstar.placement.NoteCode;
import org.junit.jupiter.api.Test;

class NoteCodesTest {
    /** The remarks come first among the codes. */
    @Test
    void theManualListsTheCodeOfEveryRemark() throws IOException {
        String manual = Files.readString(Path.of("../docs/results.md"));
        assertThat(NoteCode.values())
                .filteredOn(code -> code.compareTo(NoteCode.AMBIGUOUS) < 0)
                .allSatisfy(code -> assertThat(manual).contains("| `" + code.id() + "` |"));
    }
}
