package org.flagstar.gis.internal.travel;

import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.demand.LoadedDemand;
import org.flagstar.gis.internal.sites.GivenSites;
import org.flagstar.gis.internal.sites.SiteList;
import org.flagstar.placement.Note;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.StraightDistance;

/** Where a job's distances come from. Immutable. */
public interface Travel {
    /** As the crow flies, in the plane or over the ground. */
    Travel STRAIGHT = (ends, notes) -> ends.straight();

    /** Those between whom the distances are wanted, in the system of the results. */
    record Ends(StraightDistance straight, Crs crs, LoadedDemand demand, SiteList sites, GivenSites fixed) {}

    Distance load(Ends ends, Consumer<Note> notes) throws InputException;

    /** What the rules should know of it. */
    default Set<Choice> choices() {
        return Set.of();
    }

    /** Whether it knows sites by their names, and not by their spots. */
    default boolean isByName() {
        return false;
    }

    /** Where sites go if no candidates are given. */
    default SiteList ownSites(Crs crs) throws InputException {
        return SiteList.NONE;
    }

    /** Says what there is to say of how some given sites are reached. */
    default void remarkOn(GivenSites sites, Crs crs, Consumer<Note> notes) throws InputException {}

    /** The metres in its unit, given those in the unit of straight lines; 0 if it is no known length. */
    default double metresPerUnit(double ofStraightLines) {
        return ofStraightLines;
    }

    /** Whether its unit is the minute. */
    default boolean isTime() {
        return false;
    }

    /** Whom a picture must name. */
    default Optional<String> credit() {
        return Optional.empty();
    }
}
