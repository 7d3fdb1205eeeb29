package org.flagstar.drawing.internal.map;

import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.flagstar.drawing.internal.scene.CaptionText;
import org.flagstar.placement.Score;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;

/**
 * Everything that a map shows, in the coordinates of its plane. {@code PlacementMap} sets the fields of a fresh copy,
 * and documents them; nothing changes them afterwards. A layer that is not shown is empty or null.
 */
public final class MapContent implements Cloneable {
    public List<Coordinate> newSites = List.of();
    public List<Coordinate> outsideSites = List.of();
    public List<Coordinate> fixedSites = List.of();
    public List<Coordinate> closedSites = List.of();
    public List<Coordinate> competitors = List.of();
    public List<Geometry> excluded = List.of();
    public List<Coordinate> candidates = List.of();
    public List<SiteLabel> labels = List.of();
    public List<Geometry> regions = List.of();
    public List<Geometry> cells = List.of();
    public double[] maxDistances = {};
    public List<Coordinate> demand = List.of();
    public double[] weights = {};
    public @Nullable DensityLayer density;

    /** The sites that the assignment refers to. */
    public List<Coordinate> assignedSites = List.of();

    /** For each demand point, the index of its site, or -1 if it is unserved. */
    public int[] assignment = {};

    public boolean hasLinks;

    /** The indices of the demand points that are beyond the coverage radius. */
    public BitSet uncovered = new BitSet();

    public double reach;
    public String reachInWords = "";
    public int coverTimes = 1;

    /** From the worst-served location to its nearest site. */
    public @Nullable LineSegment worst;

    public List<Coordinate> samples = List.of();
    public List<Coordinate> walk = List.of();
    public List<List<Coordinate>> roads = List.of();
    public List<ServedPart> serviceAreas = List.of();
    public @Nullable Function<Envelope, List<List<Coordinate>>> backdrop;
    public @Nullable Score score;
    public @Nullable String title;
    public @Nullable String subtitle;
    public boolean hasCaption = true;
    public String credit = "";
    public boolean inMetres;
    public boolean hasScaleBar = true;

    /** A part of a service area, and its streets. The site is an index in {@link #assignedSites}. */
    public record ServedPart(int site, boolean isInReach, Geometry area, List<List<Coordinate>> streets) {}

    /** What is written beside a site. The name may be empty. */
    public record SiteLabel(Coordinate site, String number, String name) {}

    /** A shallow copy, which is enough because the lists and arrays are replaced and never changed. */
    public MapContent copy() {
        try {
            return (MapContent) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    String formatLength(double value, int digits) {
        return CaptionText.length(value, digits, inMetres);
    }

    Stream<Coordinate> allSites() {
        return Stream.of(newSites, outsideSites, fixedSites).flatMap(List::stream);
    }
}
