package org.flagstar.gis.internal.service;

import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.flagstar.placement.internal.geometry.PointList;
import org.flagstar.placement.internal.optimise.Indices;
import org.flagstar.placement.internal.optimise.IntList;
import org.flagstar.placement.internal.optimise.Workers;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Collects the points of known zone from which a {@link ZoneMesh} starts. Not thread-safe. */
final class Witnesses {
    private final ZoneLattice lattice;
    private final DoubleStream.Builder points = DoubleStream.builder();
    private final IntList zones = new IntList();

    /** So many of the first points are demand, which is always kept, so that it lies in the area of its site. */
    private int demandCount;

    Witnesses(ZoneLattice lattice) {
        this.lattice = lattice;
    }

    /** Adds a demand point. They all come before any road. */
    void addDemand(Coordinate at, int zone) {
        add(at.x, at.y, zone);
        demandCount++;
    }

    /** Adds points in a box at even steps along a line: at least its middle, and none farther apart than the spacing. */
    void addAlong(double[] line, ZoneMesh.Zones zoneAt, double spacing, Envelope box) {
        double length = 0;
        for (int at = 2; at < line.length; at += 2) {
            length += lengthOf(line, at);
        }
        double step = length / Math.ceil(length / spacing);
        double ahead = step / 2;
        for (int at = 2; at < line.length && length > 0; at += 2) {
            double own = lengthOf(line, at);
            for (; ahead < own; ahead += step) {
                double x = line[at - 2] + (line[at] - line[at - 2]) * ahead / own;
                double y = line[at - 1] + (line[at + 1] - line[at - 1]) * ahead / own;
                if (box.covers(x, y)) {
                    add(x, y, zoneAt.at(x, y));
                }
            }
            ahead -= own;
        }
    }

    /** Adds the points of a finer lattice that lie in a box. */
    void addWithin(Envelope box, ZoneLattice finer) {
        for (int at = 0; at < finer.zones.length; at++) {
            if (box.covers(finer.points[2 * at], finer.points[2 * at + 1])) {
                add(finer.points[2 * at], finer.points[2 * at + 1], finer.zones[at]);
            }
        }
    }

    private static double lengthOf(double[] line, int end) {
        double dx = line[end] - line[end - 2];
        double dy = line[end + 1] - line[end - 1];
        return Math.sqrt(dx * dx + dy * dy);
    }

    private void add(double x, double y, int zone) {
        points.add(x).add(y);
        zones.add(zone);
        lattice.see(x, y, zone);
    }

    /** The mesh of the lattice and of the points that may matter. It can be made once. */
    ZoneMesh mesh(ZoneMesh.Zones zoneAt, DoubleBinaryOperator tolerance, Workers workers) {
        double[] xy = points.build().toArray();
        int[] kept = IntStream.range(0, zones.size())
                .filter(at -> at < demandCount || lattice.needs(xy[2 * at], xy[2 * at + 1]))
                .toArray();
        return new ZoneMesh(
                PointList.joined(PointList.select(xy, kept), lattice.points),
                Indices.joined(Indices.select(zones.toArray(), kept), lattice.zones),
                zoneAt,
                tolerance,
                workers);
    }
}
