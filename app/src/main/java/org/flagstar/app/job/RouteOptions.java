package org.flagstar.app.job;

import java.util.List;

/** The options that choose sites among candidates, and that measure by a table or along roads. */
public final class RouteOptions {
    public static final Option CANDIDATES =
            Option.withValue("--candidates", "FILE", "Choose the sites among these points, such as lots or buildings.");
    public static final Option CANDIDATE_ID = Option.withValue(
            "--candidate-id", "COLUMN", "The column that names each candidate. Default: id, or the row's number.");
    public static final Option DEMAND_ID =
            Option.withValue("--demand-id", "COLUMN", "The same for each row of the demand.");
    public static final Option COSTS =
            Option.withValue("--costs", "FILE", "A CSV table with the cost of each pair of a site and a demand.");
    public static final Option COST_COLUMNS = Option.withValue(
            "--cost-columns", "S,D,C", "Its columns of the site, the demand and the cost. Default: site,demand,cost.");
    public static final Option ROADS =
            Option.withValue("--roads", "FILE", "Travel along the roads of an OpenStreetMap file, in PBF or XML.");
    public static final Option TRAVEL = Option.oneOf(
            "--travel", "HOW", List.of("car", "bike", "foot"), "On roads: by car, bike or foot. Default: car.");
    public static final Option MEASURE = Option.oneOf(
            "--measure",
            "WHAT",
            List.of("time", "distance"),
            "On roads: time, in minutes, or distance. Default: time.");
    public static final Option DIRECTION = Option.oneOf(
            "--direction",
            "WAY",
            List.of("to-site", "from-site"),
            "On one-way streets: to-site or from-site. Default: to-site.");

    public static final List<Option> ALL =
            List.of(CANDIDATES, CANDIDATE_ID, DEMAND_ID, COSTS, COST_COLUMNS, ROADS, TRAVEL, MEASURE, DIRECTION);

    private RouteOptions() {}
}
