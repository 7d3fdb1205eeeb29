package org.flagstar.gis.internal.result;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Layer;
import org.flagstar.gis.Length;
import org.flagstar.gis.LengthUnit;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.distance.EarthDistance;
import org.flagstar.gis.internal.job.demand.PreparedDemand;
import org.flagstar.gis.internal.job.sites.Criteria;
import org.flagstar.gis.internal.job.sites.GivenSites;
import org.flagstar.gis.internal.job.sites.SiteList;
import org.flagstar.gis.internal.job.sites.SitingLimits;
import org.flagstar.gis.internal.job.sites.SurveyPlan;
import org.flagstar.gis.internal.job.travel.RoadDistance;
import org.flagstar.gis.internal.job.travel.Travel;
import org.flagstar.gis.internal.service.ServiceAreas;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.geometry.region.ExcludedAreas;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.Distance;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.StraightDistance;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.Solution;
import org.jspecify.annotations.Nullable;

/**
 * The prepared inputs that all parts of a job share, and the conversions between the user's units, the working unit and
 * the output. Immutable.
 *
 * @param referenceLayer the layer that states the working coordinate system: the region's or, without one, as a rule
 *     the demand's
 * @param costs the distance that the solvers use, which {@code travel} made
 * @param sites the candidates and other listed sites, if any
 * @param wantedDecimals the number of decimals that the user asked for in the output
 */
public record JobContext(
        Layer referenceLayer,
        Travel travel,
        Distance costs,
        SiteList sites,
        PreparedDemand demand,
        @Nullable String weightColumn,
        @Nullable String groupColumn,
        GivenSites fixed,
        GivenSites competitors,
        SitingLimits siting,
        ExcludedAreas excluded,
        Criteria criteria,
        SurveyPlan survey,
        OutputUnits output,
        OptionalInt wantedDecimals,
        int threads) {

    /** The working coordinate system. */
    public Crs crs() {
        return referenceLayer.crs().orElseThrow();
    }

    /** The straight-line distance, which projects regions and maps even where the costs are others. */
    public StraightDistance straightDistance() {
        return costs.straight();
    }

    /** Whether the costs are straight-line distances, rather than from a table or along roads. */
    public boolean isStraight() {
        return costs instanceof StraightDistance;
    }

    public boolean isAlongRoads() {
        return costs instanceof RoadDistance;
    }

    /** Works out the areas that a solution's sites serve. Travel must be along roads. */
    public ServiceAreas serviceAreas(Solution solution) {
        try (Workers workers = new Workers(threads)) {
            return new ServiceAreas(solution, reach().orElse(Double.POSITIVE_INFINITY), crs(), workers);
        }
    }

    /** Whether new sites are chosen from a finite set: given candidates, or the junctions of roads. */
    public boolean hasCandidates() {
        return sites.candidates().count() > 0;
    }

    /** Whether straight distances are metres over the ground, rather than in the layer's own unit. */
    public boolean isOnGround() {
        return straightDistance() instanceof EarthDistance;
    }

    /** The length of the working unit in metres; 0 if it is unknown or no length. */
    public double metresPerUnit() {
        return travel.metresPerUnit(metresPerStraightUnit());
    }

    private double metresPerStraightUnit() {
        return isOnGround() ? 1 : crs().definition().metresPerUnit();
    }

    /** The output unit, if it is a known unit of length. */
    public Optional<LengthUnit> unit() {
        LengthUnit wanted = output.unit();
        return wanted != null ? Optional.of(wanted) : LengthUnit.ofSize(metresPerUnit());
    }

    /** The symbol of the output unit, which may also be one of time. */
    public Optional<String> unitSymbol() {
        return travel.isTime() ? Optional.of(travel.timeUnit().unit()) : unit().map(LengthUnit::symbol);
    }

    /** The factor from the working unit to the output unit. */
    public double outputScale() {
        LengthUnit wanted = output.unit();
        return wanted == null || LengthUnit.ofSize(metresPerUnit()).equals(Optional.of(wanted))
                ? 1
                : metresPerUnit() / wanted.metres();
    }

    /**
     * Converts a user's length to the working unit. A bare number is in the output unit.
     *
     * @throws RefusalException if the two cannot be compared, as a time cannot with a distance
     */
    public double toWorkingUnit(Length length) {
        if (length.unit().isEmpty()) {
            return length.amount().doubleValue() / outputScale();
        }

        if (travel.isByName() && unitSymbol().isEmpty()) {
            throw NoteCode.NO_COST_UNIT.refusal(
                    "a table of costs has no known unit to compare {} with; give a bare number, or state the unit",
                    length);
        }
        if (travel.isByName() && length.minutes().isPresent() != travel.isTime()) {
            throw NoteCode.CONFLICT.refusal(
                    "{} cannot be compared with costs that are "
                            + (travel.isTime() ? "times; give a time" : "distances; give a length"),
                    length);
        }
        if (length.minutes().isPresent() != travel.isTime()) {
            throw NoteCode.CONFLICT.refusal(
                    travel.isTime()
                            ? "{} is a distance, but the roads are measured in minutes; give a time, or measure the distance"
                            : "{} is a time, but distances are measured; give a length, or travel along roads by time",
                    length);
        }
        if (travel.isTime()) {
            return length.inTimeUnit(travel.timeUnit().unit()).orElseThrow();
        }
        return inUnitOf(metresPerUnit(), length);
    }

    private static double inUnitOf(double metres, Length length) {
        if (metres == 0) {
            throw NoteCode.NO_CRS.refusal(
                    "the coordinates have no known unit to compare {} with; give a bare number, or state their system",
                    length);
        }
        // A system in survey feet counts as one in international feet, as it does when distances are reported.
        return length.inUnitOf(LengthUnit.ofSize(metres).map(LengthUnit::metres).orElse(metres))
                .orElseThrow();
    }

    /** A user's length as text. A bare number gets the unit that it is in, if that is known. */
    public String inWords(Length length) {
        return (length.unit().isEmpty()
                        ? new Length(length.amount(), unitSymbol().orElse(""))
                        : length)
                .toString();
    }

    /** The objective, with any coverage radius and any rate in the working unit. */
    public ObjectiveFunction objective() {
        return criteria.goal().function(reach(), competitors.sites(), weightScale() * outputScale());
    }

    /** Converts a distance, if there is one. */
    public OptionalDouble inOutputUnit(OptionalDouble distance) {
        return distance.stream().map(length -> outputScale() * length).findAny();
    }

    /** The factor from a weight of the solvers to one of the output, which is not 1 if the weight is an area. */
    public double weightScale() {
        return demand.source().isPresent() ? 1 : outputScale() * outputScale();
    }

    public double spacing() {
        Length spacing = siting.spacing();
        if (spacing == null) {
            return 0;
        }
        if (spacing.minutes().isPresent()) {
            throw NoteCode.CONFLICT.refusal(
                    "{} is a time, but the spacing is a straight distance; give a length", spacing);
        }
        if (!sites.hasCoordinates()) {
            throw NoteCode.NEEDS.refusal(
                    "a spacing needs the coordinates of the sites; give candidates that have them");
        }
        // A bare number is in the unit of the result's distances, unless those are times or costs without a unit.
        Length length = spacing.unit().isEmpty() && !isStraight() && unit().isPresent()
                ? new Length(spacing.amount(), unit().get().symbol())
                : spacing;
        if (length.unit().isEmpty()) {
            return Ranges.spacing(length.amount().doubleValue() / (isStraight() ? outputScale() : 1));
        }
        return Ranges.spacing(inUnitOf(metresPerStraightUnit(), length));
    }

    /** How demand is assigned to sites, with any maximum distance in the working unit. */
    public AssignmentRule rule() {
        Length limit = criteria.maxDistance();
        return limit == null
                ? criteria.rule()
                : criteria.rule().withMaxDistance(Ranges.maxDistance(toWorkingUnit(limit)));
    }

    /** The coverage radius in the working unit. */
    public OptionalDouble reach() {
        Length reach = criteria.reach();
        return reach == null ? OptionalDouble.empty() : OptionalDouble.of(Ranges.reach(toWorkingUnit(reach)));
    }

    /** The coverage radius as the user gave it, with its unit; empty if there is none. */
    public String reachInWords() {
        Length reach = criteria.reach();
        return reach == null ? "" : inWords(reach);
    }

    /** What covered demand is, as in "within 4 km" or "within 4 km of 2 sites". */
    public String coverInWords() {
        int times = criteria.rule().coverTimes();
        return "within " + reachInWords() + (times > 1 ? " of " + times + " sites" : "");
    }

    /** Whether the candidates say which are open today, so that the chosen sites need not be new. */
    public boolean hasStatuses() {
        return !sites.candidates().sites().statuses().isEmpty();
    }

    /** The margin in the working unit; 0 without one. */
    public double margin() {
        Length margin = survey.margin();
        return margin == null ? 0 : toWorkingUnit(margin);
    }

    public Crs outputCrs() {
        return Objects.requireNonNullElse(output.crs(), crs());
    }

    /** The conversion from the working coordinate system to that of the output. */
    public Conversion conversion() {
        return new Conversion(crs(), outputCrs());
    }
}
