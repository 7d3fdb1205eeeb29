package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FolderTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({
        "2 1 1 --title Two, cells.gpkg picture.svg points.gpkg",
        "2 --demand examples/customers.csv, assignments.gpkg cells.gpkg picture.svg points.gpkg",
        "2 --demand examples/town-homes.csv --roads examples/town.osm, assignments.gpkg cells.gpkg picture.svg points.gpkg",
        "2 --costs examples/ferry-minutes.csv, assignments.csv points.csv",
        "1..2 --costs examples/ferry-minutes.csv, assignments.csv picture.svg points.csv",
        "score examples/town-lots.csv --demand examples/town-homes.csv --progress json, assignments.gpkg cells.gpkg picture.svg points.gpkg"
    })
    void getsTheFilesThatApply(String job, String files) {
        Outcome outcome = new Workspace(folder).run(job + " --folder @all");
        assertThat(outcome.status()).as(outcome.error()).isZero();
        assertThat(folder.resolve("all").toFile().list()).containsExactlyInAnyOrder(files.split(" ", -1));
    }

    @Test
    void neverTakesOneThatHasFiles() throws IOException {
        Path mine =
                Files.writeString(Files.createDirectory(folder.resolve("all")).resolve("picture.svg"), "mine");
        for (String name : new String[] {"all", "all/picture.svg", "missing/all"}) {
            new Workspace(folder).run("2 1 1 --folder @" + name).assertOneLineOnly(2, "an empty folder");
        }
        assertThat(mine).hasContent("mine");
    }
}
