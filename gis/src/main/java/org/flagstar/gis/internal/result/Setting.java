package org.flagstar.gis.internal.result;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.flagstar.gis.Crs;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.crs.Definition;
import org.flagstar.gis.internal.demand.LoadedDemand;
import org.flagstar.gis.internal.distance.EarthDistance;
import org.flagstar.gis.internal.sites.GivenSites;
import org.flagstar.gis.internal.travel.Routing;
import org.flagstar.placement.internal.model.AssignmentRule;
import org.flagstar.placement.internal.model.ObjectiveFunction;
import org.flagstar.placement.internal.model.StraightDistance;

/**
 * What all parts of a job share.
 *
 * @param frame the region's layer or, without one, the demand's; it states the system in which sites are found
 * @param wantedDecimals of sites in another system than that
 */
public record Setting(
        Layer frame,
        Routing routing,
        LoadedDemand demand,
        GivenSites fixed,
        Criteria criteria,
        FieldWork field,
        Reporting reporting,
        OptionalInt wantedDecimals,
        int threads) {
    public Crs crs() {
        return frame.crs().orElseThrow();
    }

    /** What regions and maps are laid out by. */
    public StraightDistance distance() {
        return routing.distance().straight();
    }

    /** Whether straight distances are metres over the ground, rather than in the layer's own unit. */
    public boolean isOnGround() {
        return distance() instanceof EarthDistance;
    }

    /** The metres in the unit that distances are measured in; 0 if that is not known. */
    public double measuredUnit() {
        return routing.travel()
                .metresPerUnit(isOnGround() ? 1 : Definition.of(crs()).metresPerUnit());
    }

    /** The unit of reported distances, if it is known and has a name here. */
    public Optional<LengthUnit> unit() {
        LengthUnit wanted = reporting.unit();
        return wanted != null ? Optional.of(wanted) : LengthUnit.ofSize(measuredUnit());
    }

    /** The same as it is written, which may also be that of a time. */
    public Optional<String> unitSymbol() {
        return routing.travel().isTime() ? Optional.of("min") : unit().map(LengthUnit::symbol);
    }

    /** From a distance as it is measured to the one that is reported. */
    public double scale() {
        LengthUnit wanted = reporting.unit();
        return wanted == null || LengthUnit.ofSize(measuredUnit()).equals(Optional.of(wanted))
                ? 1
                : measuredUnit() / wanted.metres();
    }

    public ObjectiveFunction objective() {
        return criteria.goalIn(this);
    }

    /** Who goes where, with the greatest distance as it is measured. */
    public AssignmentRule rule() {
        return criteria.ruleIn(this);
    }

    /** The distance within which demand counts as covered, as it is measured. */
    public OptionalDouble reach() {
        return criteria.reachIn(this);
    }

    /** The same as it was given, with its unit; empty if none was. */
    public String reachInWords() {
        Length within = criteria.within();
        return within == null ? "" : within.spoken(this);
    }

    public Crs outputCrs() {
        return Objects.requireNonNullElse(reporting.crs(), crs());
    }

    /** To the system of the output. */
    public Conversion conversion() {
        return new Conversion(crs(), outputCrs());
    }
}
