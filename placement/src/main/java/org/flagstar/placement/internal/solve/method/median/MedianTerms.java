package org.flagstar.placement.internal.solve.method.median;

import org.flagstar.placement.internal.discrete.CostTable;
import org.flagstar.placement.internal.discrete.LocationModel;
import org.flagstar.placement.internal.discrete.ObjectiveValue;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.LeastCost;
import org.flagstar.placement.internal.model.Problem;
import org.flagstar.placement.internal.model.Sites;
import org.flagstar.placement.internal.optimise.Workers;
import org.flagstar.placement.internal.solve.assignment.Assigner;
import org.flagstar.placement.internal.solve.assignment.CountedWeight;

/** Writes an objective as terms of the p-median model, and reads a bound on that model as one on the objective. */
public sealed interface MedianTerms {
    /**
     * The units of a table.
     *
     * @param weight the weight of all the demand that the objective counts, in the table's unit
     * @param weightUnit the caller's weight that a weight of 1 stands for
     * @param unit the distance that a cost of 1 stands for
     */
    record Units(double weight, double weightUnit, double unit) {}

    /**
     * The terms of a problem's objective.
     *
     * @param candidates the table's, which are not fixed sites
     */
    static MedianTerms of(Problem problem, Sites candidates, int count) {
        if (problem.objective() instanceof LeastCost cost) {
            return new Cost(cost, candidates, problem.fixed(), count);
        }
        double cap = problem.objective().cap();
        return Double.isFinite(cap) ? new Attendance(cap) : new Mean();
    }

    /** The model on a table of distances. */
    LocationModel modelOf(CostTable table, Units units);

    /** Each candidate's opening cost in that model, and then a 0 for each fixed site. */
    default double[] openingCosts(int columns, Units units) {
        return new double[columns];
    }

    /** The fewest candidates that the model may open, if it may open at most so many. */
    default int minOpen(int most) {
        return most;
    }

    /** The model's value for some open candidates on the true demand, where the table has only its patches. */
    default ObjectiveValue trueTotal(Problem problem, Sites sites, int[] columns, LocationModel model, Units units) {
        Workers serial = Workers.serial();
        double mean = Assigner.assign(problem, sites, serial).total(serial).meanDistance();
        return new ObjectiveValue(mean / units.unit() * units.weight() + model.openingCost(columns), 0, 0);
    }

    /**
     * The bound on the objective. Sites that serve at least as much weight as the best pay no more penalty, so the
     * whole gap can be taken off the best cost.
     *
     * @param gap by how much the model's optimum may be below the best value
     * @param rowsWeight the weight of the rows that the model has
     */
    double boundOf(ObjectiveValue best, double gap, double rowsWeight, Units units);

    /** The least mean distance, which is the p-median problem itself. */
    record Mean() implements MedianTerms {
        @Override
        public LocationModel modelOf(CostTable table, Units units) {
            return LocationModel.median(table);
        }

        @Override
        public double boundOf(ObjectiveValue best, double gap, double rowsWeight, Units units) {
            return units.unit() * Math.max(0, best.cost() - gap) / (units.weight() - best.unserved());
        }
    }

    /** The least cost: each candidate's cost becomes an opening cost, in the unit of weight times distance. */
    record Cost(LeastCost cost, Sites candidates, Sites fixed, int count) implements MedianTerms {
        @Override
        public LocationModel modelOf(CostTable table, Units units) {
            return LocationModel.fixedCharge(table, openingCosts(table.columns, units), minOpen(count));
        }

        @Override
        public double[] openingCosts(int columns, Units units) {
            return cost.openingCosts(candidates, columns - candidates.count(), commonCost(), moneyUnit(units));
        }

        @Override
        public int minOpen(int most) {
            return !cost.choosesCount() ? most : fixed.count() > 0 ? 0 : 1;
        }

        @Override
        public double boundOf(ObjectiveValue best, double gap, double rowsWeight, Units units) {
            return moneyUnit(units) * Math.max(0, best.cost() - gap)
                    + count * commonCost()
                    + cost.costOfAll(Sites.NONE, fixed);
        }

        /**
         * With a fixed count, the least cost of any site is paid whichever are chosen. The model leaves it out, so that
         * it takes no digits from the travel.
         */
        private double commonCost() {
            return cost.choosesCount() ? 0 : cost.costsOf(candidates).min().orElse(0);
        }

        private double moneyUnit(Units units) {
            return cost.rate() * units.weightUnit() * units.unit();
        }
    }

    /** The most attendance: distances are capped at the reach, and what attends is the saving on that cap. */
    record Attendance(double reach) implements MedianTerms {
        @Override
        public LocationModel modelOf(CostTable table, Units units) {
            return LocationModel.median(table.cappedAt(reach / units.unit()));
        }

        @Override
        public ObjectiveValue trueTotal(Problem problem, Sites sites, int[] columns, LocationModel model, Units units) {
            Assignment assignment = Assigner.assign(problem, sites, Workers.serial());
            double attending = CountedWeight.ofObjective(problem, sites, assignment, Workers.serial())
                            .orElseThrow()
                            .total()
                    / units.weightUnit();
            CostTable table = model.table();
            return new ObjectiveValue(Math.max(0, table.weight() - attending) * table.penalty, 0, table.penalty);
        }

        @Override
        public double boundOf(ObjectiveValue best, double gap, double rowsWeight, Units units) {
            return Math.min(1, (best.saving(rowsWeight) + gap) / (best.penalty() * units.weight()));
        }
    }
}
