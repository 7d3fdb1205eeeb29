package org.flagstar.app.release;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.flagstar.app.release.Release.assertKeepsTypes;
import static org.flagstar.app.release.Release.at;
import static org.flagstar.app.release.Release.json;
import static org.flagstar.app.release.Release.number;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.flagstar.app.Studios;
import org.flagstar.app.server.LocalServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The paths and the routes of version 1.0.0. In the JSON here, only the names and the types count. */
class ReleasedSiteTest {
    private static final String SCENE = """
            {"points": [{"x": 0, "y": 0, "u": 0, "v": 0, "pinned": false, "feature": 0}], "cells": "", "worst": [0, 0],
             "score": {"meanDistance": 0, "outside": 0}, "figures": {}}""";
    private static final String START = """
            {"job": "", "backdrop": {"width": 0, "height": 0, "area": 0, "outline": "", "demand": []}}""";
    private static final String RECTANGLE = "shape=rectangle&width=2&height=1";

    private static LocalServer server;

    @BeforeAll
    static void start(@TempDir Path temporary) throws IOException {
        server = LocalServer.start(0, Studios.in(temporary));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource({"'', Flagstar", "star, Coins on a Star", "slide, Sliding Coins", "studio, studio"})
    void eachPageIsAtItsPath(String path, String excerpt) throws IOException {
        HttpURLConnection page = connect(path);
        assertThat(page.getContentType()).startsWith("text/html");
        assertThat(text(page)).contains(excerpt);
    }

    /** A name in angle brackets stands for the id of that file. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shape=rectangle&width=2&height=1&count=4&effort=0.5&seed=3&symmetry=both | 4 | 4 2 1 --effort 0.5 --seed 3 --symmetry both
            shape=flag&count=4&layout=rows                                   | 4 |
            shape=flag&count=5&rows=2-1-2                                    | 5 |
            shape=files&count=2&region=<islands.geojson>&each=on             | 4 | 2 --region islands.geojson --each
            shape=files&count=1&region=<islands.geojson>&where=code%3D012&crs=planar | 1 | 1 --region islands.geojson --where code=012 --crs planar
            shape=files&count=2&region=<written/yard-cells.gpkg>&layer=yard-cells | 2 | 2 --region written/yard-cells.gpkg
            shape=files&count=1&demand=<shops.csv>&weight=sales              | 1 | 1 --demand shops.csv --weight sales
            """)
    void placeTakesItsSettings(String form, int count, String command) throws IOException {
        String file = form.replaceAll(".*<|>.*", "");
        String sent = file.equals(form) ? form : form.replace("<" + file + ">", (String) at(upload(file), "id"));
        List<String> lines = text(post("place", sent)).lines().toList();

        assertKeepsTypes(json(lines.get(0)), json(START));
        Object result = at(json(lines.get(lines.size() - 1)), "result");
        assertKeepsTypes(result, json("{\"notes\": [], \"command\": \"\", \"scene\": " + SCENE + "}"));
        assertThat((List<?>) at(result, "scene", "points")).hasSize(count);
        if (command == null) {
            assertThat(number(result, "scene", "starRadius")).isPositive();
        } else {
            assertThat(Release.answer(command).lines().map(line -> Double.valueOf(line.replaceFirst(",.*", ""))))
                    .contains(number(result, "scene", "points", 0, "x"));
        }
    }

    @Test
    void placeKeepsPins() throws IOException {
        List<String> lines = text(post("place", RECTANGLE + "&count=2&points=0.25,0.5,1,0"))
                .lines()
                .toList();
        Object result = at(json(lines.get(lines.size() - 1)), "result");

        assertKeepsTypes(result, json("{\"pins\": {\"name\": \"\", \"text\": \"\"}}"));
        assertThat((List<?>) at(result, "scene", "points"))
                .hasSize(2)
                .filteredOn(point -> at(point, "pinned").equals(true))
                .singleElement()
                .satisfies(pin -> assertThat(number(pin, "x")).isEqualTo(0.25));
    }

    @Test
    void aRunningSearchShowsItsProgressAndCanBeStopped() throws IOException {
        HttpURLConnection search = post("place", RECTANGLE + "&count=300&effort=100");
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(search.getInputStream(), UTF_8))) {
            Object job = at(json(lines.readLine()), "job");
            assertKeepsTypes(until("scene", lines), json("{\"fraction\": 0, \"scene\": " + SCENE + "}"));

            assertThat(post("stop", "job=" + job).getResponseCode()).isEqualTo(200);

            assertThat((List<?>) at(until("result", lines), "result", "scene", "points"))
                    .hasSize(300);
        }
    }

    @Test
    void scoreTakesPointsAndPlacesOnTheBoard() throws IOException {
        Object scene = json(text(post("score", RECTANGLE + "&points=0.5,0.5,0,0%0A@750,250,0,0")));

        assertKeepsTypes(scene, json(SCENE));
        assertThat(number(scene, "points", 0, "u")).isEqualTo(250);
        assertThat(number(scene, "points", 1, "x")).isEqualTo(1.5);
        assertThat(number(scene, "score", "meanDistance")).isBetween(0.382597858, 0.382597859);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            points.csv     | text/csv                       | x,y,point,fixed,area,mean_distance,max_distance
            points.geojson | application/geo+json           | "Point"
            points.gpkg    | application/geopackage+sqlite3 | SQLite format 3
            cells.csv      | text/csv                       | WKT,point,fixed,area,mean_distance,max_distance
            cells.geojson  | application/geo+json           | "MultiPolygon"
            cells.gpkg     | application/geopackage+sqlite3 | MULTIPOLYGON
            picture.svg    | image/svg+xml                  | <svg
            picture.png    | image/png                      | PNG
            flag.svg       | image/svg+xml                  | <svg
            flag.png       | image/png                      | PNG
            """)
    void downloadGivesEachFile(String file, String type, String excerpt) throws IOException {
        HttpURLConnection download = post("download", "shape=flag&count=1&points=0.5,0.5,0,0&file=" + file);
        assertThat(download.getContentType()).startsWith(type);
        assertThat(text(download)).contains(excerpt);
    }

    @Test
    void anUploadSaysWhatItHoldsUntilItIsForgotten() throws IOException {
        Object region = upload("islands.geojson");
        assertThat(at(region, "role")).isEqualTo("region");
        assertThat(at(region, "fields")).isEqualTo(List.of("name", "code", "wanted"));
        assertThat(at(upload("towns.csv"), "role")).isEqualTo("demand");

        assertThat(post("forget", "upload=" + at(region, "id")).getResponseCode())
                .isEqualTo(200);
        assertThat(post("place", "shape=files&count=1&region=" + at(region, "id"))
                        .getResponseCode())
                .isEqualTo(410);
    }

    @Test
    void badInputIsStatus400AndOneLine() throws IOException {
        HttpURLConnection refusal = post("place", RECTANGLE + "&count=many");
        assertThat(refusal.getResponseCode()).isEqualTo(400);
        assertThat(new String(refusal.getErrorStream().readAllBytes(), UTF_8)).hasLineCount(1);
    }

    private static Object until(String field, BufferedReader lines) throws IOException {
        Map<String, Object> news = json(lines.readLine());
        while (!news.containsKey(field)) {
            assertThat(news).doesNotContainKey("error");
            news = json(lines.readLine());
        }
        return news;
    }

    private static Object upload(String name) throws IOException {
        Path file = Release.FILES.resolve(name);
        String query = "upload?name=" + file.getFileName() + "&size=" + Files.size(file);
        return json(text(post(query, Files.readString(file, ISO_8859_1))));
    }

    private static HttpURLConnection post(String route, String bytes) throws IOException {
        HttpURLConnection connection = connect("studio/" + route);
        connection.setDoOutput(true);
        connection.getOutputStream().write(bytes.getBytes(ISO_8859_1));
        return connection;
    }

    private static HttpURLConnection connect(String path) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) server.address().resolve(path).toURL().openConnection(Proxy.NO_PROXY);
        // Turns a hang into a failure.
        connection.setReadTimeout(60_000);
        connection.setRequestProperty("Connection", "close");
        return connection;
    }

    private static String text(HttpURLConnection connection) throws IOException {
        try (InputStream in = connection.getInputStream()) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
