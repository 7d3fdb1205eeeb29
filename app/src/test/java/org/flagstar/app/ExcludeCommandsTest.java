package org.flagstar.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Excluded areas that would fail to keep sites out without anyone noticing. */
class ExcludeCommandsTest {
    @TempDir
    private Path folder;

    private Outcome run(String polygon, String options) throws IOException {
        Workspace here = new Workspace(folder);
        here.write("town.wkt", "SRID=4326;POLYGON ((8 47, 8.01 47, 8.01 47.01, 8 47.01, 8 47))");
        here.write("lake.wkt", "SRID=4326;POLYGON ((" + polygon + "))");
        return here.run("1 --region @town.wkt --exclude @lake.wkt --effort 0.01" + options);
    }

    @Test
    void swappedAxesAreDoubted() throws IOException {
        run("47 8, 47.01 8, 47 8.01, 47 8", "").assertOneLineOnly(2, "--accept swapped-axes");
    }

    @Test
    void areasFarAwayAreNoted() throws IOException {
        Outcome outcome = run("20 20, 21 20, 20 21, 20 20", "");

        assertThat(outcome.status()).isZero();
        assertThat(outcome.error()).contains("excludes nothing there");
    }

    @Test
    void roundingInAnotherSystemMayNotPutASiteInOne() throws IOException {
        String lake = "7 46, 9 46, 9 47.008, 7 47.008, 7 46";

        run(lake, " --to-crs 4149 --decimals 0").assertOneLineOnly(2, "would put a point in an excluded area");
        assertThat(run(lake, " --to-crs 32632").status()).isZero();
    }
}
