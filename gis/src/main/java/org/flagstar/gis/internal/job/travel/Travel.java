package org.flagstar.gis.internal.job.travel;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.flagstar.gis.CostUnit;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Length;
import org.flagstar.gis.internal.job.demand.PreparedDemand;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.SiteList;
import org.flagstar.placement.Note;
import org.flagstar.placement.internal.model.Choice;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.StraightDistance;
import org.jspecify.annotations.Nullable;

/** The source of a job's travel costs, from which the solvers' {@link Distance} is made. Immutable. */
public interface Travel {
    /** Straight lines, in the plane or over the ground. */
    Travel STRAIGHT = (ends, notes) -> ends.straight();

    /** The demand and the sites between which costs are needed, in the working coordinate system {@code crs}. */
    record Endpoints(
            StraightDistance straight, Crs crs, PreparedDemand demand, SiteList sites, GivenSites fixed, int threads) {}

    /** Builds the distance. It refuses, or notes, demand and sites for which it has no costs. */
    Distance distanceFor(Endpoints ends, Consumer<Note> notes) throws InputException;

    /** The options that this uses, so that any that conflict can be refused. */
    default Set<Choice> choices() {
        return Set.of();
    }

    /** Whether sites are identified by their names, rather than by their coordinates. */
    default boolean isByName() {
        return false;
    }

    /** The candidates to use if the job gives none; {@link SiteList#NONE} if sites may then go anywhere. */
    default SiteList defaultCandidates(Crs crs) throws InputException {
        return SiteList.NONE;
    }

    /** Notes any given sites that are hard to travel to, such as those far from a road, given the distance that this built. */
    default void noteAccess(GivenSites sites, Distance distance, Consumer<Note> notes) throws InputException {}

    /**
     * The length of the costs' unit in metres; 0 if it is unknown or no length.
     *
     * @param ofStraightLines the same for the job's straight-line distances
     */
    default double metresPerUnit(double ofStraightLines) {
        return ofStraightLines;
    }

    /** Whether the costs are times. */
    default boolean isTime() {
        return false;
    }

    /** The unit of the costs, if they are times. */
    default Length timeUnit() {
        return CostUnit.MIN.one();
    }

    /** The attribution that the data's licence requires on a map or a report. */
    default Optional<String> credit() {
        return Optional.empty();
    }

    /** Costs that are looked up for each pair of a demand point and a listed site. */
    interface Tabulated extends Travel {
        /** Null if the user has not stated it. */
        @Nullable
        CostUnit unit();

        Tabulated withUnit(CostUnit other);

        @Override
        default Set<Choice> choices() {
            return unit() == null ? Set.of(Choice.COSTS) : Set.of(Choice.COSTS, Choice.COST_UNIT);
        }

        @Override
        default boolean isByName() {
            return true;
        }

        @Override
        default double metresPerUnit(double ofStraightLines) {
            CostUnit unit = unit();
            return unit == null ? 0 : unit.one().metres().orElse(0);
        }

        @Override
        default boolean isTime() {
            return unit() != null && timeUnit().minutes().isPresent();
        }

        @Override
        default Length timeUnit() {
            return Objects.requireNonNull(unit()).one();
        }
    }
}
