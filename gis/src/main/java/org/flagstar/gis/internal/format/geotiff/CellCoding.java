package org.flagstar.gis.internal.format.geotiff;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.flagstar.gis.internal.format.xml.XmlCursor;
import org.flagstar.gis.internal.layer.ReadRequest;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.NoteCode;

/**
 * How a stored sample becomes an amount, as GDAL records it: amount = sample * scale + offset.
 *
 * @param noData the sample of a cell without data, or NaN if none is stated
 */
record CellCoding(double noData, double scale, double offset) {
    private static final int GDAL_METADATA = 42112;
    private static final int GDAL_NODATA = 42113;
    private static final double CANCELLED = 1e-12;

    static CellCoding of(TiffTags tags, RasterSidecars sidecars, ReadRequest request) throws IOException {
        Map<String, String> roles = new HashMap<>();
        String metadata = tags.text(GDAL_METADATA);
        // Some programs leave malformed XML here, so it is parsed only if it has what is needed.
        if (metadata.contains("role=\"scale\"") || metadata.contains("role=\"offset\"")) {
            XmlCursor.read(new StringReader(metadata), request.source() + ", its metadata", xml -> {
                while (xml.nextChild("Item")) {
                    // Only the first band has amounts.
                    String role = xml.attribute("sample").matches("0?") ? xml.attribute("role") : "";
                    roles.put(role, xml.text());
                }
                return roles;
            });
        }
        return new CellCoding(
                number(sidecars.value("NoDataValue").orElse(tags.text(GDAL_NODATA)), Double.NaN, "no-data value"),
                number(sidecars.value("Scale").orElse(roles.getOrDefault("scale", "")), 1, "scale"),
                number(sidecars.value("Offset").orElse(roles.getOrDefault("offset", "")), 0, "offset"));
    }

    /** The amount of a sample. One that cancels the offset but for a rounding error gives 0, and not a negative amount. */
    float amount(double sample) {
        double amount = sample * scale + offset;
        return Math.abs(amount) <= CANCELLED * Math.abs(offset) && Double.isFinite(offset) ? 0 : (float) amount;
    }

    /** Parses a number as C prints it on any system and in any locale, such as {@code -1.#INF} or {@code 0,5}. */
    private static double number(String text, double otherwise, String name) {
        String spelt = text.replace("\0", "").strip().toLowerCase(Locale.ROOT).replace(',', '.');
        if (spelt.isEmpty() || spelt.matches("[-+]?(1\\.#q?)?(nan|ind).*")) {
            return otherwise;
        }
        try {
            return Double.parseDouble(spelt.replaceFirst("(1\\.#)?inf(inity)?", "Infinity"));
        } catch (NumberFormatException e) {
            throw NoteCode.BAD_NUMBER.refusal("its {} is {}, which is not a number", name, Words.quote(text));
        }
    }
}
