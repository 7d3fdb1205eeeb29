package org.flagstar.coins.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Joins markup, style and scripts into one HTML file, whose Content Security Policy lets nothing else load or run. */
final class PageAssembler {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import \\{[^}]*} from \"\\./([a-z-]+)\\.js\";\n");

    /** A comment that names a part of a puzzle's markup, and the part, which runs up to the next comment. */
    private static final Pattern PART = Pattern.compile("(?s)(<!-- [a-z]+ -->)(.*?)(?=<!--|\\z)");

    private PageAssembler() {}

    static String plain(String title, String name) {
        return page(title, "'none'", "<body>\n" + resource(name + ".html"));
    }

    /** {@code start} is URL-encoded, so the only character in it that means anything to HTML is the ampersand. */
    static String puzzle(String title, String name, String start) {
        String rules = resource("rules.js");
        String view = withImports(name, new HashSet<>());
        String body = inFrame(resource(name + ".html"));
        return page(
                title,
                hash(rules) + " " + hash(view),
                "<body data-start=\"" + start.replace("&", "&amp;") + "\">\n" + body + "<script>" + rules
                        + "</script>\n<script type=\"module\">" + view + "</script>\n");
    }

    /** Puts each part of a puzzle's markup in the place of the same comment in the frame that both puzzles share. */
    private static String inFrame(String parts) {
        String body = resource("frame.html");
        for (Matcher part = PART.matcher(parts); part.find(); ) {
            body = body.replace(part.group(1), part.group(2).strip());
        }
        return body;
    }

    private static String page(String title, String allowedScripts, String body) {
        String style = resource("style.css");
        return """
                <!doctype html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta name="color-scheme" content="light dark">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; base-uri 'none'; \
                form-action 'none'; style-src %s; script-src %s">
                <link rel="icon" href="data:,">
                <title>%s</title>
                <style>%s</style>
                </head>
                %s</body>
                </html>
                """.formatted(hash(style), allowedScripts, title, style, body);
    }

    /**
     * Bundles a JavaScript module after all that it imports, each once. They share one scope, so their top-level names
     * must differ and no import may rename.
     */
    private static String withImports(String module, Set<String> included) {
        if (!included.add(module)) {
            return "";
        }
        StringBuilder script = new StringBuilder();
        Matcher imports = IMPORT.matcher(resource("js/" + module + ".js"));
        while (imports.find()) {
            script.append(withImports(imports.group(1), included));
        }
        return script + imports.replaceAll("").replaceAll("(?m)^export ", "");
    }

    /** Reads a resource with LF line ends, as a browser normalises them before it checks a hash. */
    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(PageAssembler.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String hash(String source) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(source.getBytes(UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }
}
