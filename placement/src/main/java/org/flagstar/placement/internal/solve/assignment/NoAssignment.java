package org.flagstar.placement.internal.solve.assignment;

import java.util.List;
import org.flagstar.placement.internal.geometry.region.FlatMap;
import org.flagstar.placement.internal.geometry.region.Load;
import org.flagstar.placement.internal.model.Assignment;
import org.flagstar.placement.internal.model.DensityDemand;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** An area or a density for which there is no site at all. */
public record NoAssignment(DensityDemand demand) implements Assignment {
    @Override
    public Load total(Workers workers) {
        return Load.NONE;
    }

    @Override
    public double unservedWeight() {
        return demand.weight();
    }

    @Override
    public double[] weightsWithin(double distance) {
        return new double[0];
    }

    @Override
    public double weightWithin(double distance) {
        return 0;
    }

    @Override
    public List<Load> loads() {
        return List.of();
    }

    @Override
    public FlatMap map() {
        return demand.extent().map();
    }

    @Override
    public Geometry cell(int site) {
        throw new IndexOutOfBoundsException(site);
    }

    @Override
    public Coordinate farthestDemand(int site) {
        throw new IndexOutOfBoundsException(site);
    }
}
