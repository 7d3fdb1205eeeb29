package org.flagstar.app.studio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.flagstar.app.server.LocalServer;

/** A running site, called as the studio's page calls it. Fields are written {@code name=value}, not encoded. */
final class Client implements AutoCloseable {
    private final LocalServer server;

    record Answer(int status, String text) {}

    /** A JSON value. */
    record Node(Object value) {
        static Node parse(String text) {
            return new Node(new org.openqa.selenium.json.Json().toType(text, Map.class));
        }

        boolean has(String name) {
            return ((Map<?, ?>) value).containsKey(name);
        }

        Node get(String name) {
            return new Node(Objects.requireNonNull(((Map<?, ?>) value).get(name), () -> name + " in " + value));
        }

        List<Node> items() {
            return ((List<?>) value).stream().map(Node::new).toList();
        }

        double number() {
            return ((Number) value).doubleValue();
        }

        @Override
        public String toString() {
            return value.toString();
        }
    }

    Client(Studio studio) throws IOException {
        server = LocalServer.start(0, studio);
    }

    Answer post(String route, byte[] body) throws IOException {
        HttpURLConnection connection = connect(route, body);
        int status = connection.getResponseCode();
        try (InputStream in = status == 200 ? connection.getInputStream() : connection.getErrorStream()) {
            return new Answer(status, new String(in.readAllBytes(), UTF_8));
        }
    }

    Answer ask(String route, String... fields) throws IOException {
        return post(route, encoded(fields).getBytes(UTF_8));
    }

    /** A search whose lines are read one by one. Disconnecting is what a closed tab does. */
    record Watch(HttpURLConnection connection, BufferedReader lines) {
        Node next() throws IOException {
            return Node.parse(lines.readLine());
        }

        Node until(String field) throws IOException {
            for (Node news = next(); ; news = next()) {
                assertThat(news.has("error")).as(news.toString()).isFalse();
                if (news.has(field)) {
                    return news.get(field);
                }
            }
        }
    }

    Watch watch(String... fields) throws IOException {
        HttpURLConnection connection = connect("place", encoded(fields).getBytes(UTF_8));
        return new Watch(connection, new BufferedReader(new InputStreamReader(connection.getInputStream(), UTF_8)));
    }

    Node place(String... fields) throws IOException {
        return watch(fields).until("result");
    }

    Node upload(String name, String content) throws IOException {
        byte[] bytes = content.getBytes(UTF_8);
        return Node.parse(post("upload?" + encoded("name=" + name, "size=" + bytes.length), bytes)
                .text());
    }

    Node upload(List<Path> files) throws IOException {
        StringBuilder route = new StringBuilder("upload?");
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        for (Path file : files) {
            route.append(encoded("name=" + file.getFileName(), "size=" + Files.copy(file, body)))
                    .append('&');
        }
        return Node.parse(post(route.toString(), body.toByteArray()).text());
    }

    /** The field that hands a result's points back. */
    static String pointsOf(Node result) {
        return result.get("scene").get("points").items().stream()
                .map(point -> point.get("x") + "," + point.get("y") + ","
                        + (point.get("pinned").value().equals(true) ? 1 : 0) + "," + point.get("feature"))
                .collect(Collectors.joining("\n", "points=", ""));
    }

    private HttpURLConnection connect(String route, byte[] body) throws IOException {
        HttpURLConnection connection = (HttpURLConnection)
                server.address().resolve("studio/" + route).toURL().openConnection(Proxy.NO_PROXY);
        // Turns a hang into a failure.
        connection.setReadTimeout(60_000);
        connection.setRequestProperty("Connection", "close");
        connection.setDoOutput(true);
        connection.getOutputStream().write(body);
        return connection;
    }

    private static String encoded(String... fields) {
        return Stream.of(fields)
                .map(field -> URLEncoder.encode(field, UTF_8).replaceFirst("%3D", "="))
                .collect(Collectors.joining("&"));
    }

    @Override
    public void close() {
        server.close();
    }
}
