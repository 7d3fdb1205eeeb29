package org.flagstar.gis.internal.result;

import java.util.function.Supplier;
import org.flagstar.gis.internal.sites.Part;
import org.flagstar.placement.Score;
import org.flagstar.placement.internal.Sites;
import org.flagstar.placement.internal.solve.Solution;

/**
 * The sites of one part. Immutable.
 *
 * @param sites without the fixed ones
 * @param solution gives them with their assignment; keep it for one task, and no longer
 */
public record PartResult(Part part, Sites sites, Score score, Supplier<Solution> solution) {}
