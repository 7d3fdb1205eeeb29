package org.flagstar.gis;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.flagstar.gis.internal.job.CostListing;
import org.flagstar.placement.Note;
import org.jspecify.annotations.Nullable;

/**
 * Writes the cost of each pair of a request's sites and demand, along its roads or in straight lines, as CSV with the
 * columns {@code site}, {@code demand} and {@code cost}. {@link RequestReader#withCosts} reads it back to the same answer.
 *
 * <pre>{@code
 * CostWriter.of(request.withRoads(roads), null, null).write(Path.of("minutes.csv"), System.err::println);
 * }</pre>
 *
 * <p>The sites are the candidates, the fixed sites, the competitors and any that are scored. Immutable.
 */
public final class CostWriter {
    private final CostListing listing;

    private CostWriter(CostListing listing) {
        this.listing = listing;
    }

    /**
     * Checks that a request's costs can be written, and computes none yet.
     *
     * @param demandId the column that names the demand; null for {@code id} or, without that, the row's number
     * @param scored the points that are to be scored, if any
     * @throws InputException if there are neither candidates nor such points, the demand is no layer, names clash, or the
     *     table would be too large to read
     */
    public static CostWriter of(LayerRequest request, @Nullable String demandId, @Nullable Layer scored)
            throws InputException {
        return new CostWriter(request.internals().listCosts(scored, demandId));
    }

    /**
     * Writes the file whole or not at all, without holding the table in memory. The costs are in the unit of the results.
     *
     * @param notes is told that unit, if it is known
     */
    public void write(Path file, Consumer<Note> notes) throws OutputException {
        List<Note> own = new ArrayList<>();
        OutputFile.write(file, out -> listing.write(out, own::add));
        own.forEach(note -> notes.accept(note.at(file.toString())));
    }
}
