package org.flagstar.roads.internal.lines;

import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import org.flagstar.gis.Feature;
import org.flagstar.gis.InputException;
import org.flagstar.gis.Layer;
import org.flagstar.gis.internal.crs.Conversion;
import org.flagstar.gis.internal.crs.CrsDefinition;
import org.flagstar.gis.internal.format.csv.TableRows;
import org.flagstar.gis.internal.layer.FileLimits;
import org.flagstar.gis.internal.text.Words;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;
import org.flagstar.placement.RefusalException;
import org.flagstar.placement.internal.optimise.IntList;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFilter;
import org.locationtech.jts.geom.LineString;

/**
 * The lines of a layer as flat arrays, in WGS 84. Each part of a feature is a line of its own.
 *
 * @param degrees the longitude, from -180 to 180, and the latitude of each vertex in turn
 * @param starts the index of each line's first vertex, followed by the number of vertices
 * @param features the index in the layer of each line's feature
 * @param added the vertices that were put into long segments, and at which no line joins another
 */
record Polylines(double[] degrees, int[] starts, int[] features, BitSet added) {
    /**
     * A segment that is straight in the file's system is curved in degrees, and is no geodesic. Pieces of this many degrees
     * of arc, about 500 m, stay within a few centimetres of it. Shorter ones take more memory.
     */
    private static final double MAX_SEGMENT_DEGREES = 0.005;

    /**
     * Reads the lines of some features, and notes those that have none.
     *
     * @param isWanted whether the feature at an index counts
     */
    static Polylines of(Layer layer, IntPredicate isWanted, Conversion toDegrees, Consumer<Note> notes)
            throws InputException {
        Builder lines = new Builder(toDegrees);
        IntList skipped = new IntList();
        for (int index = 0; index < layer.features().size(); index++) {
            Feature feature = layer.features().get(index);
            try {
                if (isWanted.test(index) && !lines.add(feature, index)) {
                    skipped.add(index);
                }
            } catch (RefusalException e) {
                throw new InputException(TableRows.placeOf(layer, feature), e.note());
            }
        }
        if (lines.features.size() == 0) {
            throw new InputException(
                    layer.source(),
                    NoteCode.EMPTY.note(
                            "has no lines to travel along; give a layer of lines, or an OpenStreetMap file"));
        }
        if (skipped.size() > 0) {
            notes.accept(NoteCode.SKIPPED_FEATURE
                    .note("is no line{}, and is skipped", Words.likeMore(skipped.size()))
                    .at(TableRows.placeOf(layer, layer.features().get(skipped.get(0)))));
        }
        lines.starts.add(lines.count);
        return new Polylines(
                lines.degrees.build().toArray(), lines.starts.toArray(), lines.features.toArray(), lines.added);
    }

    int vertexCount() {
        return degrees.length / 2;
    }

    double longitude(int vertex) {
        return degrees[2 * vertex];
    }

    double latitude(int vertex) {
        return degrees[2 * vertex + 1];
    }

    private static final class Builder {
        private final Conversion toDegrees;
        private final CrsDefinition system;
        private final DoubleStream.Builder degrees = DoubleStream.builder();
        private final IntList starts = new IntList();
        private final IntList features = new IntList();
        private final BitSet added = new BitSet();
        private int count;

        Builder(Conversion toDegrees) {
            this.toDegrees = toDegrees;
            system = toDegrees.source();
        }

        /** Adds a feature's lines, and returns whether it has any. */
        boolean add(Feature feature, int index) {
            if (feature.problem().isPresent()) {
                throw NoteCode.BAD_GEOMETRY.refusal("{}", feature.problem().get());
            }
            int before = count;
            feature.geometry()
                    .ifPresent(geometry -> geometry.apply((GeometryFilter) part -> {
                        if (part instanceof LineString && !part.isEmpty()) {
                            starts.add(count);
                            features.add(index);
                            addLine(part.getCoordinates());
                        }
                    }));
            return count > before;
        }

        private void addLine(Coordinate[] vertices) {
            Coordinate last = converted(vertices[0]);
            addVertex(last);
            for (int end = 1; end < vertices.length; end++) {
                Coordinate next = converted(vertices[end]);
                double east = Math.IEEEremainder(next.x - last.x, 360)
                        * StrictMath.cos(Math.toRadians((next.y + last.y) / 2));
                double north = next.y - last.y;
                divide(vertices[end - 1], vertices[end], (int)
                        Math.ceil(Math.sqrt(east * east + north * north) / MAX_SEGMENT_DEGREES));
                addVertex(next);
                last = next;
            }
        }

        /** Adds the points between a segment's pieces. One in degrees goes the short way round the globe. */
        private void divide(Coordinate from, Coordinate to, int pieces) {
            double dx = system.isAngular() ? Math.IEEEremainder(to.x - from.x, system.period()) : to.x - from.x;
            for (int piece = 1; piece < pieces; piece++) {
                added.set(count);
                addVertex(toDegrees.apply(
                        new Coordinate(from.x + dx * piece / pieces, from.y + (to.y - from.y) * piece / pieces)));
            }
        }

        private Coordinate converted(Coordinate vertex) {
            if (!system.isInRange(vertex)) {
                throw NoteCode.OUT_OF_RANGE.refusal(
                        "has a latitude past 90 or a longitude past 360, yet is taken to be in {}; save the lines with their coordinate system",
                        system.name());
            }
            return toDegrees.apply(vertex);
        }

        private void addVertex(Coordinate point) {
            if (++count > FileLimits.VERTICES) {
                throw new RefusalException(FileLimits.over(FileLimits.VERTICES, "vertices, with one every 500 m"));
            }
            degrees.add(Math.IEEEremainder(point.x, 360)).add(point.y);
        }
    }
}
