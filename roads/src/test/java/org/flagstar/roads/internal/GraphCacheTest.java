package org.flagstar.roads.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.flagstar.roads.MadeUpMap;
import org.flagstar.roads.TravelMode;
import org.flagstar.roads.internal.graph.GraphFile;
import org.flagstar.roads.internal.graph.RoadGraph;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphCacheTest {
    @TempDir
    Path folder;

    private Path file;
    private GraphCache cache;
    private RoadGraph imported;

    @BeforeEach
    void writeAMap() throws IOException {
        file = new MadeUpMap().grid(0, 0, 3, 100).writeXml(folder);
        cache = new GraphCache(folder.resolve("cache"));
        imported = new GraphCache(null).graphOf(file, TravelMode.CAR);
    }

    private List<Path> kept() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("cache"))) {
            return files.toList();
        }
    }

    private void assertIsRight(RoadGraph graph) {
        assertThat(graph).usingRecursiveComparison().isEqualTo(imported);
    }

    @Test
    void theSameContentUnderAnotherNameIsNotImportedAgain() throws IOException {
        cache.graphOf(file, TravelMode.CAR);
        assertIsRight(cache.graphOf(file, TravelMode.CAR));
        imported.forward()[0] = 99;
        GraphFile.write(imported, kept().get(0));
        assertIsRight(cache.graphOf(Files.move(file, folder.resolve("renamed.osm")), TravelMode.CAR));
    }

    @Test
    void otherContentAndAnotherModeHaveTheirOwnEntries() throws IOException {
        cache.graphOf(file, TravelMode.CAR);
        assertThat(cache.graphOf(file, TravelMode.FOOT).forward()).containsOnly(5000);
        FileTime changed = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(
                Files.writeString(file, Files.readString(file).replace("'residential'", "'primary'    ")), changed);
        assertThat(cache.graphOf(file, TravelMode.CAR).forward()[0]).isGreaterThan(imported.forward()[0]);
        assertThat(kept()).hasSize(3);
    }

    @Test
    void aDamagedEntryIsMadeAgain() throws IOException {
        cache.graphOf(file, TravelMode.CAR);
        Path entry = kept().get(0);
        byte[] good = Files.readAllBytes(entry);
        for (int at : new int[] {0, 3, 50, good.length / 2, good.length - 1}) {
            byte[] flipped = good.clone();
            flipped[at] ^= 0x70;
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(good, at))) {
                Files.write(entry, damaged);
                assertIsRight(cache.graphOf(file, TravelMode.CAR));
                assertThat(entry).hasBinaryContent(good);
            }
        }
    }

    @Test
    void aFolderThatCannotBeMadeIsPassedOver() throws IOException {
        assertIsRight(new GraphCache(file.resolve("below a file")).graphOf(file, TravelMode.CAR));
    }

    @Test
    void runsAtOnceLeaveOneEntry() throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(4);
        Callable<RoadGraph> run = () -> cache.graphOf(file, TravelMode.CAR);
        try {
            for (Future<RoadGraph> graph : pool.invokeAll(Collections.nCopies(8, run))) {
                assertIsRight(graph.get());
            }
        } finally {
            pool.shutdown();
        }
        assertThat(kept()).hasSize(1);
    }

    @Test
    void anImportDeletesOnlyItsOwnKindOfFileAndOnlyAfterLongDisuse() throws IOException {
        cache.graphOf(file, TravelMode.CAR);
        Path used = kept().get(0);
        Path unused = Files.createFile(used.resolveSibling("roads-old.graph"));
        Path foreign = Files.createFile(used.resolveSibling("roads-plan.txt"));
        for (Path old : kept()) {
            Files.setLastModifiedTime(old, FileTime.from(Instant.EPOCH));
        }
        cache.graphOf(file, TravelMode.CAR);
        cache.graphOf(file, TravelMode.BIKE);
        assertThat(kept()).contains(used, foreign).doesNotContain(unused);
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, , , /home/a/.cache/flagstar",
        "Linux, /xdg, , /xdg/flagstar",
        "Linux, relative, , /home/a/.cache/flagstar",
        "Mac OS X, , , /home/a/Library/Caches/flagstar",
        "Windows 11, , , /local/flagstar",
        "Linux, /xdg, /mine, /mine",
        "Linux, /xdg, '', "
    })
    void theFolderIsTheSystemsUsualOne(String system, String xdg, String named, Path expected) {
        Map<String, String> settings =
                new HashMap<>(Map.of("os.name", system, "user.home", "/home/a", "LOCALAPPDATA", "/local"));
        settings.put("XDG_CACHE_HOME", xdg);
        settings.put(GraphCache.PROPERTY, named);
        assertThat(GraphCache.of(settings::get, settings::get).folder()).isEqualTo(expected);
    }
}
