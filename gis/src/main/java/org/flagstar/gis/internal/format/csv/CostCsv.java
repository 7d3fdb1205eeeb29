package org.flagstar.gis.internal.format.csv;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.text.ExactDecimals;
import org.flagstar.placement.Note;

/**
 * Writes a table with a row for each pair of a site and a demand, so that {@link CostReader} reads the same names and
 * numbers under the options of the job that wrote it. A pair with no way has an empty cost.
 */
public final class CostCsv {
    /** The most that the separators and an ordinary cost take in a row. */
    private static final int BYTES_BESIDE_NAMES = 24;

    private final List<String> sites;
    private final List<String> demand;
    private final boolean hasFormula;
    private final boolean hasDecimalComma;

    /** Gives a site's cost from each demand. It is asked for the sites in their order. */
    public interface Costs {
        double[] of(int site);
    }

    /**
     * Prepares the table.
     *
     * @param input a layer of the job, whose stated decimal mark would hold for the table too
     */
    public CostCsv(List<String> sites, List<String> demand, Layer input) {
        this.sites = sites.stream().map(CsvWriter::cell).toList();
        this.demand = demand.stream().map(CsvWriter::cell).toList();
        hasFormula = Stream.concat(sites.stream(), demand.stream()).anyMatch(CsvWriter::isFormula);
        hasDecimalComma = Provenance.of(input).statedMark() == ',';
    }

    public long pairCount() {
        return (long) sites.size() * demand.size();
    }

    /** The size of the file if every cost has all its digits. */
    public long maxBytes() {
        return bytesOf(sites) * demand.size() + bytesOf(demand) * sites.size() + BYTES_BESIDE_NAMES * (pairCount() + 1);
    }

    private static long bytesOf(List<String> cells) {
        return cells.stream()
                .mapToLong(cell -> cell.getBytes(StandardCharsets.UTF_8).length)
                .sum();
    }

    public void write(Costs costs, OutputStream out, Consumer<Note> notes) throws IOException {
        Writer writer = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        // A byte-order mark outweighs an encoding that is stated for the job's other files.
        boolean isAscii = Stream.concat(sites.stream(), demand.stream())
                .flatMapToInt(String::chars)
                .allMatch(letter -> letter <= '~');
        writer.append(isAscii ? "" : "\ufeff").append("site,demand,cost\n");
        for (int site = 0; site < sites.size(); site++) {
            double[] row = costs.of(site);
            for (int point = 0; point < row.length; point++) {
                writer.write(sites.get(site) + ',' + demand.get(point) + ',' + cell(row[point]) + '\n');
            }
        }
        writer.flush();
        if (hasFormula) {
            notes.accept(CsvWriter.FORMULA_NOTE);
        }
    }

    private String cell(double cost) {
        if (Double.isInfinite(cost)) {
            return "";
        }
        String exact = ExactDecimals.of(cost);
        // The point of 2.873 could separate thousands, but that of 2.8730 cannot.
        String number = NumberSyntax.isAmbiguous(exact) ? exact + "0" : exact;
        return hasDecimalComma ? CsvWriter.inQuotes(number.replace('.', ',')) : number;
    }
}
