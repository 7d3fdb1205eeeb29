package org.flagstar.gis;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Whatever stops a write, the files that were there stay as they were. */
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class FailedWriteTest {
    private static final List<String> OLD_FILES = List.of("a.txt", "a.csv", "a.geojson", "a.gpkg");
    private static final int WRITES = OLD_FILES.size() + 1;

    @TempDir
    private Path folder;

    @TempDir
    private Path scratch;

    private Map<String, String> before;

    @BeforeEach
    void writeOldFiles() throws IOException {
        for (String name : OLD_FILES) {
            write(name, Crs.wgs84());
        }
        before = contents();
        assertThat(before).containsKeys("a.prj", "a.csvt");
    }

    @Test
    void aFullDiskChangesNothing() throws Exception {
        // Room for SQLite's own library, which is unpacked first.
        Process writer = start("ulimit -f 4000", "finish");
        assertThat(writer.inputReader(UTF_8).lines())
                .hasSize(WRITES)
                .allMatch(line -> line.matches("cannot write \\w+\\.\\w+: (File too large|the disk .*)"));
        writer.waitFor();
        assertThat(contents()).isEqualTo(before);
    }

    @Test
    void aFullTemporaryFolderIsToldWithoutATrace() throws Exception {
        Process writer = start("ulimit -f 100", "finish");
        assertThat(writer.inputReader(UTF_8).lines())
                .hasSize(WRITES)
                .anyMatch(line -> line.contains("temporary folder"));
        assertThat(writer.errorReader(UTF_8).lines()).noneMatch(line -> line.contains("Exception"));
        writer.waitFor();
        assertThat(contents()).isEqualTo(before);
    }

    @Test
    void aKillChangesNoFileAndTheNextWriteWorks() throws Exception {
        stalledWriter().destroyForcibly().waitFor();
        assertThat(contents()).containsAllEntriesOf(before).doesNotContainKey("new.gpkg");
        assertThat(pointsIn("a.gpkg")).hasSize(2);
        write("a.gpkg", Crs.epsg(25832));
        assertThat(Gdal.info(folder.resolve("a.gpkg"))).contains("Feature Count: 2", "25832");
    }

    @Test
    void aSignalLeavesNoDraftEither() throws Exception {
        Process writer = stalledWriter();
        writer.destroy();
        writer.waitFor();
        Files.deleteIfExists(folder.resolve("a.gpkg-journal"));
        assertThat(contents()).isEqualTo(before);
    }

    @Test
    void aKillDuringACommitIsUndoneByTheNextReader() throws Exception {
        copyHalfChangedTo("b.gpkg");
        assertThat(pointsIn("b.gpkg")).hasSize(2);
        assertThat(folder.resolve("b.gpkg")).hasSameBinaryContentAs(folder.resolve("a.gpkg"));
    }

    @Test
    void theJournalOfADeletedFileDoesNotSpoilANewOne() throws Exception {
        copyHalfChangedTo("b.gpkg");
        Files.delete(folder.resolve("b.gpkg"));
        write("b.gpkg", Crs.epsg(25832));
        assertThat(LayerReader.readPoints(folder.resolve("b.gpkg"), note -> {}).crs())
                .contains(Crs.epsg(25832));
    }

    @Test
    void aSidecarThatCannotBeWrittenKeepsTheOthersAsTheyWere() throws IOException {
        Files.delete(folder.resolve("a.csvt"));
        Files.createDirectory(folder.resolve("a.csvt"));
        assertThatThrownBy(() -> write("a.csv", Crs.epsg(25832)))
                .hasMessageEndingWith("a.csvt goes with it: it is a folder");
        Files.delete(folder.resolve("a.csvt"));
        before.remove("a.csvt");
        assertThat(contents()).isEqualTo(before);
    }

    @Test
    void aReadOnlyFolderIsRefusedBeforeAnyWork() throws IOException {
        try {
            assumeFalse(
                    !folder.toFile().setWritable(false) || Files.isWritable(folder), "this user may write anywhere");
            for (String name : OLD_FILES) {
                assertThatThrownBy(() -> write(name, Crs.wgs84()))
                        .isInstanceOf(InputException.class)
                        .hasMessageEndingWith("its folder is read-only");
            }
            assertThat(contents()).isEqualTo(before);
        } finally {
            folder.toFile().setWritable(true);
        }
    }

    /** With a cache this small, SQLite writes into the file as a commit does. */
    private void copyHalfChangedTo(String name) throws Exception {
        try (Connection editor = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("a.gpkg"));
                Statement statement = editor.createStatement()) {
            for (String sql : List.of("PRAGMA cache_size = 1", "BEGIN", "UPDATE a SET code = zeroblob(200000)")) {
                statement.execute(sql);
            }
            Files.copy(folder.resolve("a.gpkg"), folder.resolve(name));
            Files.copy(folder.resolve("a.gpkg-journal"), folder.resolve(name + "-journal"));
        }
        assertThat(Files.mismatch(folder.resolve("a.gpkg"), folder.resolve(name)))
                .isNotNegative();
    }

    private Process stalledWriter() throws IOException {
        Process writer = start(":", "stall");
        List<String> lines = writer.inputReader(UTF_8).lines().limit(WRITES).toList();
        if (!lines.stream().allMatch("stalled"::equals) || lines.size() < WRITES) {
            writer.destroyForcibly();
            throw new AssertionError(lines);
        }
        return writer;
    }

    private Process start(String limits, String mode) throws IOException {
        List<String> words = new ArrayList<>(List.of("/bin/sh", "-c", limits + "; LC_ALL=C exec \"$@\"", "sh"));
        words.addAll(List.of(System.getProperty("java.home") + "/bin/java", "-XX:TieredStopAtLevel=1"));
        words.addAll(List.of("-Djava.io.tmpdir=" + scratch, "-cp", System.getProperty("java.class.path")));
        words.addAll(List.of(LongWrite.class.getName(), mode, "new.gpkg"));
        words.addAll(OLD_FILES);
        return new ProcessBuilder(words).directory(folder.toFile()).start();
    }

    private void write(String name, Crs crs) throws IOException {
        Path file = folder.resolve(name);
        LayerWriter.write(OutputSamples.sites(crs), 2, LayerFormat.ofFile(file).orElseThrow(), file, note -> {});
    }

    private List<Feature> pointsIn(String name) throws InputException {
        return LayerReader.readPoints(folder.resolve(name), note -> {}).features();
    }

    private Map<String, String> contents() throws IOException {
        Map<String, String> contents = new TreeMap<>();
        for (String name : Objects.requireNonNull(folder.toFile().list())) {
            contents.put(name, Files.readString(folder.resolve(name), ISO_8859_1));
        }
        return contents;
    }
}
