package org.flagstar.gis.internal.format.shapefile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.layer.FileLimits;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;
import org.jspecify.annotations.Nullable;

/** Reads a Shapefile from a zip archive, in memory: nothing is unpacked to disk. Each Shapefile in it is a layer. */
public final class ShapefileZip {
    private static final int HEAD_BYTES = 100;

    private final ZipFile zip;
    private final ReadRequest request;
    private final Map<String, ZipEntry> entries = new TreeMap<>();

    private ShapefileZip(ZipFile zip, ReadRequest request) {
        this.zip = zip;
        this.request = request;
        // macOS adds a "._" twin of every file.
        zip.stream()
                .filter(entry ->
                        !entry.isDirectory() && !baseName(entry.getName()).startsWith("._"))
                .forEach(entry -> entries.put(entry.getName(), entry));
    }

    public static Layer read(Path file, ReadRequest request) throws IOException {
        try (ZipFile zip = open(file)) {
            return new ShapefileZip(zip, request).layer();
        } catch (ZipException | EOFException e) {
            throw request.refuse(NoteCode.CUT_OFF.note(
                    "the zip archive is cut off, damaged or encrypted ({})", String.valueOf(e.getMessage())));
        }
    }

    private static ZipFile open(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile(), UTF_8);
        } catch (ZipException e) {
            // Windows writes names in a code page that the archive does not state.
            return new ZipFile(file.toFile(), Charset.forName("IBM437"));
        }
    }

    private Layer layer() throws IOException {
        List<String> paths = entries.keySet().stream()
                .filter(name -> name.toLowerCase(Locale.ROOT).endsWith(".shp"))
                .toList();
        if (paths.isEmpty()) {
            boolean isSpreadsheet = entries.containsKey("xl/workbook.xml") || entries.containsKey("content.xml");
            throw request.refuse(
                    isSpreadsheet
                            ? NoteCode.UNKNOWN_FORMAT.note("is a spreadsheet; save it as CSV")
                            : NoteCode.UNKNOWN_FORMAT.note(
                                    "is a zip archive with no Shapefile (.shp) in it; unpack any other format first"));
        }
        List<String> stems = paths.stream().map(ShapefileReader::stem).toList();
        List<String> baseNames = stems.stream().map(ShapefileZip::baseName).toList();
        List<String> names = new HashSet<>(baseNames).size() == paths.size() ? baseNames : stems;
        List<String> fitting = new ArrayList<>();
        for (int i = 0; i < paths.size(); i++) {
            try (InputStream in = zip.getInputStream(entries.get(paths.get(i)))) {
                if (ShapefileReader.fits(in.readNBytes(HEAD_BYTES), request)) {
                    fitting.add(names.get(i));
                }
            }
        }
        String stem = stems.get(names.indexOf(request.chooseLayer(names, fitting)));
        return ShapefileReader.read((extension, size) -> part(stem + "." + extension, size), request);
    }

    private byte @Nullable [] part(String name, LongConsumer size) throws IOException {
        ZipEntry entry = entries.get(name);
        if (entry == null) {
            entry = entries.values().stream()
                    .filter(other -> other.getName().equalsIgnoreCase(name))
                    .findFirst()
                    .orElse(null);
        }
        if (entry == null) {
            return null;
        }
        if (entry.getSize() < 0 || entry.getSize() > FileLimits.BYTES) {
            throw request.refuse(FileLimits.overSize(Words.quote(name) + ", unpacked,"));
        }
        size.accept(entry.getSize());
        try (InputStream in = zip.getInputStream(entry)) {
            // No more than the stated size is read; the checksum shows if that was a lie.
            byte[] bytes = in.readNBytes((int) entry.getSize());
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            if (checksum.getValue() != entry.getCrc()) {
                throw new ZipException("wrong checksum for " + Words.quote(name));
            }
            return bytes;
        }
    }

    private static String baseName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }
}
