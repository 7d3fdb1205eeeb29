package org.flagstar.gis.internal.demand;

import java.util.Optional;
import java.util.function.Consumer;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.distance.PointConverter;
import org.flagstar.placement.Note;

/** Where a job's demand comes from. Immutable. */
public interface DemandSource {
    /** The layer that holds it; empty if it is just the region. */
    Optional<Layer> layer();

    /** Checks it, and brings it into the system of the results. */
    LoadedDemand load(PointConverter converter, Consumer<Note> notes) throws InputException;
}
