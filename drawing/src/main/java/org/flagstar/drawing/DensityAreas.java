package org.flagstar.drawing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** Weighted polygons, each in the shade of its density. Where they overlap, the denser one shows. */
final class DensityAreas implements DensityLayer {
    private final List<Geometry> areas;
    private final double[] densities;
    private final DensityClasses classes;

    private DensityAreas(List<Geometry> areas, double[] weights) {
        this.areas = areas;
        densities = IntStream.range(0, weights.length)
                .mapToDouble(i -> weights[i] / areas.get(i).getArea())
                .toArray();
        classes = new DensityClasses(densities, weights);
    }

    /** Null if none has both a weight and an area. */
    static @Nullable DensityLayer of(List<Geometry> areas, double[] weights) {
        int[] shown = IntStream.range(0, weights.length)
                .filter(i -> {
                    double density = weights[i] / areas.get(i).getArea();
                    return density > 0 && Double.isFinite(density);
                })
                .toArray();
        return shown.length == 0
                ? null
                : new DensityAreas(
                        Arrays.stream(shown).mapToObj(areas::get).toList(),
                        Arrays.stream(shown).mapToDouble(i -> weights[i]).toArray());
    }

    @Override
    public Envelope bounds() {
        Envelope bounds = new Envelope();
        areas.forEach(area -> bounds.expandToInclude(area.getEnvelopeInternal()));
        return bounds;
    }

    @Override
    public DensityClasses classes() {
        return classes;
    }

    @Override
    public List<Mark> marks(Viewport viewport, double tolerance) {
        List<Mark> marks = new ArrayList<>();
        for (int shade = 0; shade < DensityClasses.SHADES.size(); shade++) {
            int colour = DensityClasses.SHADES.get(shade);
            List<double[]> rings = new ArrayList<>();
            for (int i = 0; i < areas.size(); i++) {
                if (classes.classOf(densities[i]) == shade) {
                    rings.addAll(viewport.rings(areas.get(i), tolerance));
                }
                if (rings.size() >= Mark.RINGS_PER_MARK || i == areas.size() - 1) {
                    // A line of the same colour closes the seams between neighbours.
                    marks.add(new Mark.Shapes("density", rings, colour, colour, 0.4));
                    rings = new ArrayList<>();
                }
            }
        }
        return marks;
    }
}
