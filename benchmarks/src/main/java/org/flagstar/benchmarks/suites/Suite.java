package org.flagstar.benchmarks.suites;

import java.util.EnumSet;
import java.util.Locale;
import org.flagstar.benchmarks.report.Report;

/** The suites that can be asked for by name. */
public enum Suite {
    EVALUATION,
    SMALL,
    SCALING,
    QUALITY,
    REGIONS,
    COUNTIES,
    OUTLINE,
    DENSE,
    PARCELS,
    SPARK,
    DEMAND,
    CUSTOMERS,
    DENSITY,
    STIPPLE,
    PMED,
    CANDIDATES,
    ROADS,
    GOALS,
    COVERING,
    SHARES,
    CAPACITIES,
    UFLP,
    DECISIONS,
    ISLANDS,
    PROOFS,
    PROPORTION,
    THREADS,
    START,
    FRONTIER;

    /** Whether it reads files that are not in the repository. */
    public boolean needsData() {
        return EnumSet.of(
                        REGIONS,
                        COUNTIES,
                        DENSE,
                        DEMAND,
                        DENSITY,
                        STIPPLE,
                        PMED,
                        CANDIDATES,
                        ROADS,
                        GOALS,
                        SHARES,
                        CAPACITIES,
                        UFLP,
                        DECISIONS,
                        ISLANDS,
                        PROOFS)
                .contains(this);
    }

    /** Measures, and adds the figures and their verdicts to the report. */
    public void run(Settings settings, Report report) {
        switch (this) {
            case EVALUATION -> EvaluationSuite.run(settings, report);
            case SMALL -> SmallSuite.run(settings, report);
            case SCALING -> ScalingSuite.run(settings, report);
            case QUALITY -> QualitySuite.run(settings, report);
            case REGIONS -> RegionsSuite.run(settings, report);
            case COUNTIES -> CountiesSuite.run(settings, report);
            case DENSE -> DenseSuite.run(settings, report);
            case PARCELS -> ParcelsSuite.run(settings, report);
            case SPARK -> SparkSuite.run(settings, report);
            case DEMAND -> DemandSuite.run(settings, report);
            case CUSTOMERS -> CustomersSuite.run(settings, report);
            case DENSITY -> DensitySuite.run(settings, report);
            case PMED -> PmedSuite.run(settings, report);
            case CANDIDATES -> CandidatesSuite.run(settings, report);
            case ROADS -> RoadsSuite.run(settings, report);
            case GOALS -> GoalsSuite.run(settings, report);
            case COVERING -> CoveringSuite.run(settings, report);
            case STIPPLE -> StippleSuite.run(settings, report);
            case SHARES -> SharesSuite.run(settings, report);
            case CAPACITIES -> CapacitiesSuite.run(settings, report);
            case UFLP -> UflpSuite.run(settings, report);
            case DECISIONS -> DecisionsSuite.run(settings, report);
            case ISLANDS -> IslandsSuite.run(settings, report);
            case PROOFS -> ProofsSuite.run(settings, report);
            case PROPORTION -> ProportionSuite.run(settings, report);
            case THREADS -> ThreadsSuite.run(settings, report);
            case START -> StartSuite.run(settings, report);
            case FRONTIER -> FrontierSuite.run(settings, report);
            case OUTLINE -> OutlineSuite.run(settings, report);
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
