package org.flagstar.gis.internal.job.travel;

import java.util.Arrays;
import java.util.function.Consumer;
import org.flagstar.gis.CostUnit;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.model.TableDistance;
import org.jspecify.annotations.Nullable;

/**
 * Costs that a program supplies by index: the rows are the features of the demand, and the columns those of the
 * candidates. A fixed, competing or scored site must therefore be one of the candidates.
 *
 * @param demand the demand as the program gave it, with one feature for each row of the matrix
 * @param unit that of the costs; null if it is not known
 */
public record MatrixTravel(
        Layer demand, Source source, @Nullable CostUnit unit) implements Travel.Tabulated {
    /** Builds the table once its dimensions are known. */
    public interface Source {
        TableDistance tabulate(StraightDistance straight, int pointCount, int siteCount);
    }

    @Override
    public Tabulated withUnit(CostUnit other) {
        return new MatrixTravel(demand, source, other);
    }

    @Override
    public Distance distanceFor(Endpoints ends, Consumer<Note> notes) throws InputException {
        int columns = ends.sites().candidates().count();
        if (columns == 0) {
            throw new InputException(NoteCode.NEEDS.note("a matrix or a function of costs needs candidates"));
        }
        if (ends.sites().names().size() > columns) {
            boolean isFixed = Arrays.stream(ends.fixed().sites().numbers()).anyMatch(number -> number >= columns);
            throw new InputException(
                    (isFixed ? ends.fixed() : ends.sites().competitors())
                            .layer()
                            .source(),
                    NoteCode.UNJOINED.note(
                            "{} is not among the candidates, so it has no costs; add it to them",
                            Words.quote(ends.sites().names().get(columns))));
        }
        int rows = ends.demand().rows().orElseThrow().features().size();
        if (rows != demand.features().size()) {
            throw new InputException(
                    demand.source(),
                    NoteCode.UNJOINED.note(
                            "has features that cannot be served, so its rows no longer match the costs; leave them out"));
        }
        try {
            return source.tabulate(ends.straight(), rows, columns);
        } catch (RefusalException e) {
            throw new InputException(e.note());
        }
    }
}
