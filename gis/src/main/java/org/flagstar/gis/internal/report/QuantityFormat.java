package org.flagstar.gis.internal.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.flagstar.gis.LengthUnit;
import org.flagstar.gis.internal.result.JobContext;
import org.flagstar.gis.internal.result.Result;
import org.flagstar.placement.internal.model.ObjectiveFunction;

/**
 * Formats the distances, areas and weights of a report or a map, all in one unit that suits the result. Its methods
 * take values in the working unit.
 */
final class QuantityFormat {
    private static final int DIGITS = 3;

    /** A distance without a unit gets more significant digits, because the precision that matters is unknown. */
    private static final int BARE_DIGITS = 5;

    private final boolean isTime;
    private final boolean isByTable;
    private final boolean isWeighted;
    private final String symbol;
    private final double scale;
    private final double meanDistance;

    /** Chooses kilometres or miles if the mean distance is at least one of them and no unit was asked for. */
    QuantityFormat(Result result) {
        // Beside money, the word "cost" would be mistaken for that.
        this(result, result.context().objective().unit() != ObjectiveFunction.Unit.MONEY);
    }

    /** The same for the plain summary and the table of a score, which call the costs of a table distances. */
    static QuantityFormat ofSummary(Result result) {
        return new QuantityFormat(result, false);
    }

    private QuantityFormat(Result result, boolean maySayCost) {
        JobContext context = result.context();
        isTime = context.travel().isTime();
        isByTable = maySayCost
                && context.travel().isByName()
                && context.unitSymbol().isEmpty();
        isWeighted = result.isWeighted();
        double measured = context.metresPerUnit();
        meanDistance = result.score().meanDistance();
        if (measured == 0) {
            symbol = context.unitSymbol().orElse("");
            scale = 1;
        } else {
            LengthUnit own = context.unit().orElse(LengthUnit.M);
            LengthUnit larger = own == LengthUnit.FT || own == LengthUnit.MI ? LengthUnit.MI : LengthUnit.KM;
            LengthUnit unit =
                    context.output().unit() == null && meanDistance * measured >= larger.metres() ? larger : own;
            symbol = unit.symbol();
            scale = context.unit().isPresent()
                    ? context.outputScale() * own.metres() / unit.metres()
                    : measured / unit.metres();
        }
    }

    /** Empty if no unit is known. */
    String symbol() {
        return symbol;
    }

    /** The factor from the working unit to the chosen one. */
    double scale() {
        return scale;
    }

    /** What the costs are called: "distance", "time" or "cost". */
    String noun() {
        return isTime ? "time" : isByTable ? "cost" : "distance";
    }

    String mean() {
        return "mean " + noun();
    }

    String farthest() {
        return (isTime ? "longest " : isByTable ? "highest " : "farthest ") + noun();
    }

    /** As in "Mean distance (km)". */
    String heading(String figure) {
        return Figures.capitalised(figure) + (symbol.isEmpty() ? "" : " (" + symbol + ")");
    }

    /** As in "the mean distance is 3.2 km and the farthest distance is 9.1 km". */
    String meanAndFarthest(double mean, double max) {
        return "the " + mean() + " is " + distance(mean) + " and the " + farthest() + " is " + distance(max);
    }

    String distance(double value) {
        return distance(value, RoundingMode.HALF_EVEN);
    }

    /** A distance with its unit, rounded in a given direction. */
    String distance(double value, RoundingMode mode) {
        return (Figures.rounded(scale * value, symbol.isEmpty() ? BARE_DIGITS : DIGITS, mode) + " " + symbol).strip();
    }

    /** A bound on an objective with its unit, rounded so that it stays a valid bound. */
    String bound(ObjectiveFunction objective, double value) {
        RoundingMode mode = objective.isMaximised() ? RoundingMode.UP : RoundingMode.DOWN;
        return value(objective, value, mode);
    }

    /** A value of an objective, with its unit. */
    String value(ObjectiveFunction objective, double value, RoundingMode mode) {
        return switch (objective.unit()) {
            case DISTANCE -> distance(value, mode);
            case SHARE -> Figures.rounded(100 * value, DIGITS, mode) + "%";
            case SITES -> Figures.amount(value);
            case MONEY -> Figures.money(value, mode);
        };
    }

    /** A distance for a column: without its unit, and with as many decimals as the others. */
    String cell(double value) {
        return Figures.aligned(scale * value, scale * meanDistance, symbol.isEmpty() ? BARE_DIGITS - 1 : DIGITS);
    }

    /** A weight or an area for a column, with the decimals that suit the column's usual value. */
    String loadCell(double value, double usualLoad) {
        double factor = isWeighted ? 1 : scale * scale;
        // A whole weight is written in full, unless the column's values have more than the 15 digits of a double.
        return isWeighted && value == Math.rint(value) && usualLoad * 1e-15 < 1
                ? Figures.grouped(new BigDecimal(value))
                : Figures.aligned(factor * value, factor * usualLoad, DIGITS);
    }

    /** An area with its unit, or a weight. */
    String load(double value) {
        return isWeighted
                ? loadCell(value, value)
                : (Figures.rounded(scale * scale * value, DIGITS, RoundingMode.HALF_EVEN) + " " + areaSymbol()).strip();
    }

    String areaSymbol() {
        return symbol.isEmpty() ? "" : symbol + "\u00b2";
    }
}
