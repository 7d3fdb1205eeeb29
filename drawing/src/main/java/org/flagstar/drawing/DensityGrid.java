package org.flagstar.drawing;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Triangle;

/** A raster, summed into blocks that are large enough to see, and drawn as one image whatever its number of cells. */
final class DensityGrid implements DensityLayer {
    private static final int MOST_BLOCKS_ACROSS = 640;
    private static final int PIXELS_PER_UNIT = 2;
    private static final int CORNERS = 4;

    /** Only a block that spans this share of the map can be one that the map's edge tears apart. */
    private static final double TORN_SHARE = 0.125;

    private final List<Block> blocks;
    private final DensityClasses classes;

    /** Its corners on the map, in order around it. */
    private record Block(List<Coordinate> corners, double amount, double density) {
        Envelope bounds() {
            Envelope bounds = new Envelope();
            corners.forEach(bounds::expandToInclude);
            return bounds;
        }
    }

    private DensityGrid(List<Block> blocks) {
        this.blocks = blocks;
        classes = new DensityClasses(
                blocks.stream().mapToDouble(Block::density).toArray(),
                blocks.stream().mapToDouble(Block::amount).toArray());
    }

    /** Null if no cell has both an amount and a place on the map. */
    static @Nullable DensityLayer of(int columns, float[] amounts, double areaUnit, UnaryOperator<Coordinate> toMap) {
        Envelope used = usedPart(columns, amounts);
        int step = (int) Math.ceil(used.maxExtent() / MOST_BLOCKS_ACROSS);
        List<Block> blocks = new ArrayList<>();
        List<Coordinate> middles = new ArrayList<>();
        Map<Coordinate, Coordinate> mapped = new HashMap<>();
        for (int top = (int) used.getMinY(); top < used.getMaxY(); top += step) {
            int bottom = (int) Math.min(top + step, used.getMaxY());
            int firstRow = top;
            mapped.keySet().removeIf(corner -> corner.y < firstRow);
            for (int left = (int) used.getMinX(); left < used.getMaxX(); left += step) {
                int right = (int) Math.min(left + step, used.getMaxX());
                double amount = 0;
                for (int row = top; row < bottom; row++) {
                    for (int at = row * columns + left; at < row * columns + right; at++) {
                        amount += amounts[at];
                    }
                }
                if (amount > 0) {
                    List<Coordinate> corners = Stream.of(
                                    new Coordinate(left, top),
                                    new Coordinate(right, top),
                                    new Coordinate(right, bottom),
                                    new Coordinate(left, bottom))
                            .map(corner -> mapped.computeIfAbsent(
                                    corner, key -> toMap.apply(key.copy()).copy()))
                            .toList();
                    amount *= areaUnit > 0 ? areaOf(corners) / areaUnit / (right - left) / (bottom - top) : 1;
                    double density = amount / areaOf(corners);
                    if (density > 0 && Double.isFinite(density)) {
                        blocks.add(new Block(corners, amount, density));
                        middles.add(new Coordinate((left + right) / 2.0, (top + bottom) / 2.0));
                    }
                }
            }
        }
        double wide = TORN_SHARE * boundsOf(blocks).maxExtent();
        List<Block> whole = IntStream.range(0, blocks.size())
                .filter(i -> blocks.get(i).bounds().maxExtent() < wide
                        || isWhole(blocks.get(i), toMap.apply(middles.get(i))))
                .mapToObj(blocks::get)
                .toList();
        return whole.isEmpty() ? null : new DensityGrid(whole);
    }

    /** In columns and rows. */
    private static Envelope usedPart(int columns, float[] amounts) {
        Envelope used = new Envelope();
        for (int at = 0; at < amounts.length; at++) {
            if (!(amounts[at] >= 0 && Float.isFinite(amounts[at]))) {
                throw new IllegalArgumentException("an amount must be finite and from 0 up, not " + amounts[at]);
            }
            if (amounts[at] > 0) {
                int row = at / columns;
                used.expandToInclude(at - row * columns, row);
            }
        }
        return used.isNull()
                ? used
                : new Envelope(used.getMinX(), used.getMaxX() + 1, used.getMinY(), used.getMaxY() + 1);
    }

    private static double areaOf(List<Coordinate> corners) {
        return Triangle.area(corners.get(0), corners.get(1), corners.get(2))
                + Triangle.area(corners.get(0), corners.get(2), corners.get(3));
    }

    private static boolean isWhole(Block block, Coordinate middle) {
        return middle.distance(block.bounds().centre()) < block.bounds().maxExtent() / 4;
    }

    private static Envelope boundsOf(List<Block> blocks) {
        Envelope bounds = new Envelope();
        blocks.forEach(block -> block.corners().forEach(bounds::expandToInclude));
        return bounds;
    }

    @Override
    public Envelope bounds() {
        return boundsOf(blocks);
    }

    @Override
    public DensityClasses classes() {
        return classes;
    }

    @Override
    public List<Mark> marks(Viewport viewport, double tolerance) {
        Envelope bounds = bounds();
        Coordinate first = viewport.toPage(new Coordinate(bounds.getMinX(), bounds.getMaxY()));
        Coordinate last = viewport.toPage(new Coordinate(bounds.getMaxX(), bounds.getMinY()));
        // On whole units, so that the pixels are a PNG's own.
        Envelope box =
                new Envelope(Math.floor(first.x), Math.floor(last.x) + 1, Math.floor(first.y), Math.floor(last.y) + 1);
        int[] palette = IntStream.concat(
                        IntStream.of(0), DensityClasses.SHADES.stream().mapToInt(shade -> shade))
                .toArray();
        BufferedImage image = new BufferedImage(
                PIXELS_PER_UNIT * (int) box.getWidth(),
                PIXELS_PER_UNIT * (int) box.getHeight(),
                BufferedImage.TYPE_BYTE_BINARY,
                new IndexColorModel(4, palette.length, palette, 0, false, 0, DataBuffer.TYPE_BYTE));
        double[] x = new double[CORNERS];
        double[] y = new double[CORNERS];
        for (Block block : blocks) {
            for (int i = 0; i < CORNERS; i++) {
                Coordinate corner = viewport.toPage(block.corners().get(i));
                x[i] = (corner.x - box.getMinX()) * PIXELS_PER_UNIT;
                y[i] = (corner.y - box.getMinY()) * PIXELS_PER_UNIT;
            }
            fill(image.getRaster(), x, y, 1 + classes.classOf(block.density()));
        }
        return List.of(new Mark.Pixels("density", image, box));
    }

    /** Sets the pixels whose centres lie in a convex quadrilateral, so that neighbours leave no gap. */
    private static void fill(WritableRaster pixels, double[] x, double[] y, int index) {
        long top = Math.round(Math.min(Math.min(y[0], y[1]), Math.min(y[2], y[3])));
        long bottom = Math.round(Math.max(Math.max(y[0], y[1]), Math.max(y[2], y[3])));
        for (int row = (int) Math.max(0, top); row < Math.min(bottom, pixels.getHeight()); row++) {
            double middle = row + 0.5;
            double left = pixels.getWidth();
            double right = 0;
            for (int from = 0; from < CORNERS; from++) {
                int to = (from + 1) % CORNERS;
                if ((y[from] < middle) != (y[to] < middle)) {
                    double crossing = x[from] + (x[to] - x[from]) * (middle - y[from]) / (y[to] - y[from]);
                    left = Math.min(left, crossing);
                    right = Math.max(right, crossing);
                }
            }
            for (int column = (int) Math.max(0, Math.round(left));
                    column < Math.min(Math.round(right), pixels.getWidth());
                    column++) {
                pixels.setSample(column, row, 0, index);
            }
        }
    }
}
