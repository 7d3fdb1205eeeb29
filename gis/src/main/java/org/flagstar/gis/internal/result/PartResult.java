package org.flagstar.gis.internal.result;

import java.util.function.Supplier;
import org.flagstar.gis.internal.sites.Part;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.solve.Solution;

/**
 * The sites of one part. Immutable.
 *
 * @param sites without the fixed ones
 * @param solution gives them with their assignment; keep it for one task, and no longer
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, and results are never compared.
public record PartResult(Part part, double[] sites, Score score, Supplier<Solution> solution) {}
