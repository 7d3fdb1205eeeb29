package org.flagstar.placement.internal.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.flagstar.placement.NoteCode;

/**
 * Says which {@link Choice}s need or exclude each other. The command line, its browser interface (the studio) and the
 * libraries all ask here before any work is done, so they refuse the same things.
 */
public final class Rules {
    public static final String NO_CELLS = "cells need straight lines or roads, but the assignments say who goes where";

    private static final String RECTANGLE_ONLY = "it is defined only for a rectangle";

    private static final String MEAN_ONLY = "it is kept only for the least mean distance";
    private static final List<Choice> OTHER_THAN_MEAN =
            List.of(Choice.FARTHEST, Choice.COVERAGE, Choice.COST, Choice.ATTENDANCE, Choice.MARKET);

    private Rules() {}

    /** Refuses choices that do not go together, in plain words. */
    public static void check(Set<Choice> chosen) {
        check(chosen, Choice::inWords);
    }

    /** The same, under the names that the user knows the choices by. */
    public static void check(Set<Choice> chosen, Function<Choice, String> names) {
        Given given = new Given(chosen, names);
        given.needs(Choice.COUNT_FROM, Choice.EACH);
        given.needs(Choice.ONE_PER, Choice.EACH);
        given.excludes(Choice.COUNT_FROM, Choice.ONE_PER, "give one of them");
        for (Choice plain : List.of(Choice.SYMMETRY, Choice.GRID)) {
            given.excludes(plain, Choice.REGION, RECTANGLE_ONLY);
            given.excludes(plain, Choice.DEMAND, RECTANGLE_ONLY);
            given.excludes(plain, Choice.FIXED, RECTANGLE_ONLY + " without fixed sites");
        }
        checkDensities(given);
        checkCandidatesAndTravel(given);
        checkObjectives(given);
        checkDecisions(given);
        checkSurvey(given);

        if (!chosen.contains(Choice.COSTS)) {
            given.needs(Choice.LOAD, Choice.DEMAND);
        }
        checkAssignmentRule(given);
        for (Choice ofFile : List.of(Choice.LAYER, Choice.WHERE, Choice.CRS, Choice.TO_CRS, Choice.UNITS)) {
            if (!(chosen.containsAll(List.of(Choice.COSTS, Choice.CANDIDATES))
                            && (ofFile == Choice.CRS || ofFile == Choice.TO_CRS))
                    && !(chosen.contains(Choice.COSTS) && ofFile == Choice.UNITS)) {
                given.needs(ofFile, Choice.REGION, Choice.DEMAND);
            }
        }
        given.excludes(Choice.EACH, Choice.DEMAND, "the features' union can confine the sites");
        given.needs(Choice.EACH, Choice.REGION);
        for (Choice ofDemand : List.of(Choice.DEMAND_LAYER, Choice.DEMAND_WHERE, Choice.DEMAND_ID)) {
            given.needs(ofDemand, Choice.DEMAND);
        }
        if (!chosen.contains(Choice.COSTS)) {
            given.needs(Choice.WEIGHT, Choice.DEMAND);
            given.needs(Choice.ASSIGNMENTS, Choice.DEMAND);
        }
        if (!chosen.contains(Choice.REGION)) {
            given.excludes(Choice.BY_AREA, Choice.DEMAND, "points have no area, but a region for the sites has");
            given.excludes(Choice.LAYER, Choice.DEMAND_LAYER, "without a region, both name the demand's layer");
        }
    }

    /**
     * Refuses a coverage radius that exceeds the greatest distance of service by more than rounding error, as demand
     * between the two would be within the radius but unserved.
     */
    public static void checkReach(OptionalDouble reach, AssignmentRule rule) {
        if (reach.orElse(0) > rule.maxDistance() * (1 + 1e-12)) {
            throw NoteCode.REACH_TOO_LONG.refusal(
                    "the reach is longer than the greatest distance, beyond which nothing is served; give both the same length");
        }
    }

    /** Refuses equal shares of an area or a density that no local map can show, as they are divided on such a map. */
    public static void checkExtent(Problem problem) {
        if (problem.rule().isEqual()
                && problem.demand().onGround().isPresent()
                && DensityDemand.extentOf(problem.demand()).map().isWorldMap()) {
            throw NoteCode.CONFLICT.refusal("equal shares cannot go with an area that reaches all round the globe;"
                    + " take a part, or leave them out, which gives cells of nearly equal area");
        }
    }

    private static void checkDensities(Given given) {
        given.needs(Choice.PER_AREA, Choice.DEMAND);
        given.needs(Choice.CLIP, Choice.DEMAND);
        given.needs(Choice.CLIP, Choice.REGION);
        for (Choice ofRows : List.of(Choice.WEIGHT, Choice.LOAD, Choice.DEMAND_WHERE, Choice.DEMAND_ID, Choice.COSTS)) {
            given.excludes(ofRows, Choice.RASTER, "its cells have one value each, and no columns or names");
        }
        given.excludes(Choice.ASSIGNMENTS, Choice.RASTER, "it has no rows, but the sites' cells say who goes where");
        if (!given.chosen().contains(Choice.REGION)) {
            given.excludes(Choice.WHERE, Choice.RASTER, "it has no features, but a region can clip it");
        }
    }

    /** Refuses a count of sites that there are too few candidates for. */
    public static void checkCount(Sites candidates, int count) {
        if (count > candidates.count()) {
            throw NoteCode.BAD_COUNT.refusal(
                    (count == 1 ? "{} site is" : "{} sites are") + " wanted, but only {} "
                            + (candidates.count() == 1 ? "candidate is" : "candidates are") + " there to choose from",
                    count,
                    candidates.count());
        }
    }

    private static void checkObjectives(Given given) {
        for (Choice objective : OTHER_THAN_MEAN) {
            given.excludes(Choice.COVER, objective, "it is a goal of its own");
            given.excludes(Choice.SYMMETRY, objective, MEAN_ONLY);
        }
        given.excludes(Choice.SYMMETRY, Choice.COVER, MEAN_ONLY);
        for (Choice count : List.of(Choice.COUNT_FROM, Choice.ONE_PER, Choice.BY_AREA)) {
            given.excludes(Choice.COVER, count, "give one of them");
        }

        given.excludes(
                Choice.SYMMETRY, Choice.RANGE, "one more point can make it worse, so place each count by itself");
        given.needs(Choice.COVERAGE, Choice.WITHIN);
        given.needs(Choice.COVER, Choice.WITHIN);
    }

    private static void checkDecisions(Given given) {
        for (Choice ofMoney : List.of(Choice.SITE_COST, Choice.RATE, Choice.CHEAPEST)) {
            given.needs(ofMoney, Choice.COST);
        }
        given.needs(Choice.CHEAPEST, Choice.SITE_COST);
        given.needs(Choice.ATTENDANCE, Choice.WITHIN);
        given.needs(Choice.MARKET, Choice.COMPETITORS);
        for (Choice ofMarket : List.of(Choice.COMPETITORS, Choice.ATTRACTION, Choice.DISTANCE_POWER)) {
            given.needs(ofMarket, Choice.MARKET);
        }
        given.needs(Choice.COVER_TIMES, Choice.WITHIN);
        for (Choice limit : List.of(Choice.CAPACITY, Choice.MIN_LOAD, Choice.MAX_DISTANCE, Choice.EQUAL_SHARES)) {
            given.excludes(
                    limit,
                    Choice.MARKET,
                    "customers choose for themselves there, but it works with "
                            + given.names().apply(Choice.ATTENDANCE));
            given.excludes(
                    limit, Choice.COVER_TIMES, "a backup site takes no demand until it is needed, so give one of them");
        }
        given.needs(Choice.STATUS, Choice.CANDIDATES);
        for (Choice ofNetwork : List.of(Choice.MARKET, Choice.STATUS)) {
            given.excludes(Choice.EACH, ofNetwork, "the features' union can confine the sites");
        }

        given.needs(Choice.GROUP_BY, Choice.DEMAND);
        given.excludes(Choice.GROUP_BY, Choice.RASTER, "its cells have one value each, and no columns or names");
        given.excludes(Choice.SYMMETRY, Choice.EXCLUDE, RECTANGLE_ONLY);
        given.excludes(Choice.SYMMETRY, Choice.SPACING, "give one of them");
        given.excludes(
                Choice.GAIN,
                Choice.SAMPLES_PER_CELL,
                "samples are random, but they can be numbered along "
                        + given.names().apply(Choice.WALK));
    }

    private static void checkSurvey(Given given) {
        given.excludes(Choice.SYMMETRY, Choice.MARGIN, "place the points in a smaller rectangle");
        if (given.chosen().contains(Choice.DEMAND)) {
            given.needs(Choice.MARGIN, Choice.REGION);
        }
        for (Choice routed : List.of(Choice.COSTS, Choice.ROADS)) {
            given.excludes(Choice.MARGIN, routed, "a smaller region can confine the sites");
            given.excludes(Choice.WALK, routed, "a walk goes in straight lines, so leave it out");
        }
        for (Choice uneven : List.of(Choice.DEMAND, Choice.COSTS, Choice.CANDIDATES)) {
            given.excludes(
                    Choice.SAMPLES_PER_CELL, uneven, "samples are drawn evenly from an area, so give a region alone");
        }
    }

    private static void checkAssignmentRule(Given given) {

        String evenly = "an area can be divided by " + given.names().apply(Choice.EQUAL_SHARES);
        given.needsDemandOrCosts(Choice.CAPACITY, evenly);
        given.needsDemandOrCosts(Choice.MIN_LOAD, evenly);
        given.needsDemandOrCosts(
                Choice.MAX_DISTANCE,
                "for an area, " + given.names().apply(Choice.COVERAGE) + " brings the most within a distance");
        given.excludes(Choice.CAPACITY, Choice.EQUAL_SHARES, "give one of them");
        given.excludes(Choice.MIN_LOAD, Choice.EQUAL_SHARES, "give one of them");
        given.excludes(
                Choice.MAX_DISTANCE,
                Choice.EQUAL_SHARES,
                "it works with " + given.names().apply(Choice.CAPACITY));
        given.excludes(
                Choice.LOAD,
                Choice.EQUAL_SHARES,
                "the shares are of the weight, so give it as " + given.names().apply(Choice.WEIGHT));
        given.needs(Choice.LOAD, Choice.CAPACITY, Choice.MIN_LOAD);
        String leastMean =
                "the least mean distance works, and " + given.names().apply(Choice.WITHIN) + " tells what it covers";

        for (Choice objective : OTHER_THAN_MEAN) {
            given.excludes(Choice.EQUAL_SHARES, objective, leastMean);
        }
        given.excludes(
                Choice.EQUAL_SHARES,
                Choice.COVER,
                "give a count, or for weighted demand " + given.names().apply(Choice.CAPACITY));
        given.excludes(Choice.EQUAL_SHARES, Choice.SYMMETRY, "give one of them");
        given.excludes(
                Choice.EQUAL_SHARES,
                Choice.GRID,
                "it measures to the nearest point, and the exact mean is given anyway");
    }

    private static void checkCandidatesAndTravel(Given given) {
        given.excludes(Choice.COSTS, Choice.ROADS, "give one of them");
        given.needs(Choice.ROADS, Choice.DEMAND);
        for (Choice listed : List.of(Choice.CANDIDATES, Choice.COSTS, Choice.ROADS)) {
            given.excludes(Choice.SYMMETRY, listed, "it is defined only for sites that may go anywhere");
            given.excludes(Choice.DECIMALS, listed, "a chosen site keeps its own coordinates");
        }
        given.excludes(Choice.CELLS, Choice.COSTS, NO_CELLS);
        given.excludes(Choice.GRID, Choice.COSTS, RECTANGLE_ONLY);
        given.excludes(Choice.EACH, Choice.COSTS, "the features' union can confine the sites");
        if (given.chosen().contains(Choice.COSTS)) {
            given.needs(Choice.UNITS, Choice.COST_UNIT);
        }
        given.needs(Choice.COST_UNIT, Choice.COSTS);
        given.needs(Choice.COST_COLUMNS, Choice.COSTS);
        given.needs(Choice.CANDIDATE_ID, Choice.CANDIDATES, Choice.COSTS);
        for (Choice ofRoads : List.of(Choice.TRAVEL, Choice.MEASURE, Choice.DIRECTION, Choice.SPEED, Choice.ONE_WAY)) {
            given.needs(ofRoads, Choice.ROADS);
        }
        given.excludes(Choice.WRITE_COSTS, Choice.COSTS, "that is such a table already");
        given.needs(Choice.WRITE_COSTS, Choice.DEMAND);
        given.excludes(Choice.WRITE_COSTS, Choice.RASTER, "its cells have no names, so give points or polygons");
    }

    /** The choices of one job, with the checks that refuse them. */
    private record Given(Set<Choice> chosen, Function<Choice, String> names) {
        void needs(Choice choice, Choice... anyOf) {
            if (chosen.contains(choice) && Collections.disjoint(chosen, List.of(anyOf))) {
                throw NoteCode.NEEDS.refusal(
                        "{} needs {}",
                        names.apply(choice),
                        Arrays.stream(anyOf).map(names).collect(Collectors.joining(" or ")));
            }
        }

        /** Refuses a constraint on the assignment for a uniform area, which has no separate demand points to assign. */
        void needsDemandOrCosts(Choice choice, String advice) {
            if (chosen.contains(choice) && Collections.disjoint(chosen, List.of(Choice.DEMAND, Choice.COSTS))) {
                throw NoteCode.NEEDS.refusal(
                        "{} needs {} or {}; " + advice,
                        names.apply(choice),
                        names.apply(Choice.DEMAND),
                        names.apply(Choice.COSTS));
            }
        }

        void excludes(Choice one, Choice other, String advice) {
            if (chosen.contains(one) && chosen.contains(other)) {
                throw NoteCode.CONFLICT.refusal(
                        "{} cannot go with {}; " + advice, names.apply(one), names.apply(other));
            }
        }
    }
}
