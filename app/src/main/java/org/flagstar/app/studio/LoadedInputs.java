package org.flagstar.app.studio;

import java.util.ArrayList;
import java.util.List;
import org.flagstar.app.job.Inputs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.LayerRequest;
import org.flagstar.gis.internal.job.PosedJob;
import org.flagstar.gis.internal.result.ProblemMap;
import org.flagstar.placement.Note;

/**
 * Input files that have been read and projected for drawing. They are immutable and cached, so that any number of
 * arrangements can be scored on them.
 *
 * @param request has only the options that say what to read
 * @param notes the notes from reading the files
 * @param regionCount the number of separate problems: 1, or with {@code --each} the number of features
 */
record LoadedInputs(LayerRequest request, List<Note> notes, int regionCount, ProblemMap map, BoardBackdrop backdrop) {
    static LoadedInputs of(Inputs inputs) throws InputException {
        List<Note> notes = new ArrayList<>();
        LayerRequest request = inputs.read(notes::add);
        PosedJob posed = request.internals().pose();
        ProblemMap map = posed.map();
        return new LoadedInputs(
                request,
                notes,
                posed.parts().size(),
                map,
                new BoardBackdrop(
                        map, posed.context(), request.hasSiteCoordinates() && request.hasDemandCoordinates()));
    }
}
