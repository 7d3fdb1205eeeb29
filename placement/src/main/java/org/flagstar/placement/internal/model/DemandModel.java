package org.flagstar.placement.internal.model;

/** The first choice: what is to be served. */
public sealed interface DemandModel permits AreaDemand, PointDemand, DensityDemand {
    /** What objectives and assignment rules do with each kind, so that the compiler names all that a new kind must meet. */
    interface Cases<T> {
        T area(AreaDemand demand);

        T points(PointDemand demand);

        T density(DensityDemand demand);
    }

    <T> T match(Cases<T> cases);
}
