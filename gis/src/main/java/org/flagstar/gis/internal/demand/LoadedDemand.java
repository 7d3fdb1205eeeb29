package org.flagstar.gis.internal.demand;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.flagstar.gis.Layer;
import org.flagstar.placement.Note;
import org.flagstar.placement.internal.problem.DemandModel;
import org.flagstar.placement.internal.region.MappedRegion;
import org.flagstar.placement.internal.solve.Solution;

/** A job's demand, in the system of the results. Immutable. */
public interface LoadedDemand {
    /** What is to be served, where the sites go in this region or, without one, anywhere. */
    DemandModel in(Optional<MappedRegion> region);

    /** The features that it is made of, in their own system; empty if it is just the region. */
    Optional<Layer> rows();

    /** The name of the column that says how much a site serves. */
    String loadName();

    /** Such a load, to as many digits as can be vouched for. */
    double rounded(double load);

    /** Says what there is to say about a solution whose sites were given. */
    void remarkOnScored(Solution solution, Consumer<Note> notes);

    /** The same for new sites, which were rounded to so many decimals if the user chose them. */
    void remarkOnPlaced(Solution solution, OptionalInt decimals, Consumer<Note> notes);
}
