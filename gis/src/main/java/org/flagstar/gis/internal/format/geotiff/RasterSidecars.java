package org.flagstar.gis.internal.format.geotiff;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.file.FileNames;
import org.flagstar.gis.internal.format.xml.XmlCursor;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.text.Encoding;
import org.flagstar.gis.internal.text.TextDecoder;

/** The files beside a TIFF that GDAL also reads: the .aux.xml, which overrides the TIFF's tags, and the world file. */
final class RasterSidecars {
    private final Path file;
    private final ReadRequest request;
    private final Map<String, String> values = new HashMap<>();

    private RasterSidecars(Path file, ReadRequest request) {
        this.file = file;
        this.request = request;
    }

    static RasterSidecars of(Path file, TiffBand band, ReadRequest request) throws IOException {
        if (Files.exists(file.resolveSibling(file.getFileName() + ".msk"))) {
            throw band.refuseMask("a .msk file");
        }
        RasterSidecars sidecars = new RasterSidecars(file, request);
        Path aux = file.resolveSibling(file.getFileName() + ".aux.xml");
        if (Files.isRegularFile(aux) && Files.size(aux) > 0) {
            XmlCursor.read(
                    () -> Files.newInputStream(aux),
                    Encoding.UNSTATED,
                    request.source() + ".aux.xml",
                    sidecars::collect);
        }
        return sidecars;
    }

    private RasterSidecars collect(XmlCursor xml) throws IOException {
        while (xml.nextChild()) {
            switch (xml.name()) {
                case "SRS", "GeoTransform", "NoDataValue", "Scale", "Offset" ->
                    values.put(xml.name(), xml.text().strip());
                case "PAMRasterBand" -> {
                    if (xml.attribute("band").matches("1?")) {
                        collect(xml);
                    } else {
                        xml.skip();
                    }
                }
                default -> xml.skip();
            }
        }
        return this;
    }

    /** The text of an element of the .aux.xml file. */
    Optional<String> value(String name) {
        return Optional.ofNullable(values.get(name)).filter(text -> !text.isEmpty());
    }

    Optional<String> worldFile() throws InputException {
        for (String extension : List.of("tfw", "TFW", "tifw", "tiffw", "wld")) {
            Path world = file.resolveSibling(FileNames.stem(file) + "." + extension);
            if (Files.isRegularFile(world)) {
                return Optional.of(TextDecoder.read(world, request.source() + ", its world file"));
            }
        }
        return Optional.empty();
    }
}
