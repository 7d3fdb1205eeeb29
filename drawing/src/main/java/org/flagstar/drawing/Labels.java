package org.flagstar.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Puts each site's label in the first free spot around it. All numbers come first, and names join them where there is room. */
final class Labels {
    private static final int INK = 0x141A33;
    private static final double LONGEST_NAME = 14;
    /** Right and left first, as these read best; then the corners, above and below. */
    private static final double[][] WAYS = {
        {1, 0}, {-1, 0}, {0.8, -0.8}, {0.8, 0.8}, {-0.8, -0.8}, {-0.8, 0.8}, {0, -1}, {0, 1}
    };
    /** A label beyond the first ring gets a line to its site. */
    private static final int RINGS = 4;

    private final List<PlacementMap.Label> labels;
    private final List<Coordinate> sites;
    private final Envelope page;
    private final double size;
    private final double gap;
    private final List<Envelope> taken = new ArrayList<>();
    private final @Nullable Placed[] placed;

    private record Placed(String text, Envelope box, int ring) {}

    /** Takes the part of the page that they may use, and the radius of a site's mark. */
    Labels(List<PlacementMap.Label> all, Viewport viewport, Envelope page, double radius) {
        labels = all.stream().filter(label -> viewport.shows(label.site())).toList();
        sites = labels.stream().map(label -> viewport.toPage(label.site())).toList();
        this.page = page;
        size = labels.size() <= 12 ? 16 : labels.size() <= 60 ? 13 : 10;
        gap = 1.3 * radius + 2;
        placed = new Placed[labels.size()];
        sites.forEach(
                site -> taken.add(new Envelope(site.x - radius, site.x + radius, site.y - radius, site.y + radius)));
        for (int at = 0; at < placed.length; at++) {
            place(at, labels.get(at).number());
        }
        for (int at = 0; at < placed.length; at++) {
            if (!labels.get(at).name().isEmpty()) {
                place(at, fullText(at));
            }
        }
    }

    private String fullText(int at) {
        return (labels.get(at).number() + " " + Glyphs.fitted(labels.get(at).name(), LONGEST_NAME)).strip();
    }

    /** Keeps what the site has if this finds no room. */
    private void place(int at, String text) {
        Placed old = placed[at];
        if (old != null) {
            taken.remove(old.box);
        }
        double halfWidth = Glyphs.width(text) * size / 2 + 1;
        double halfHeight = 0.56 * size;
        for (int spot = 0; spot < RINGS * WAYS.length; spot++) {
            double[] way = WAYS[spot % WAYS.length];
            int ring = spot / WAYS.length;
            double away = gap + ring * size;
            double x = sites.get(at).x + way[0] * away + Math.signum(way[0]) * halfWidth;
            double y = sites.get(at).y + way[1] * away + Math.signum(way[1]) * halfHeight;
            Envelope box = new Envelope(x - halfWidth, x + halfWidth, y - halfHeight, y + halfHeight);
            if (page.covers(box) && taken.stream().noneMatch(box::intersects)) {
                placed[at] = new Placed(text, box, ring);
                break;
            }
        }
        Placed kept = placed[at];
        if (kept != null) {
            taken.add(kept.box);
        }
    }

    /** How many labels are not shown in full. */
    int lacking() {
        return (int) IntStream.range(0, placed.length)
                .filter(at -> {
                    Placed own = placed[at];
                    return own == null || !own.text.equals(fullText(at));
                })
                .count();
    }

    List<Mark> marks() {
        List<double[]> leaders = new ArrayList<>();
        List<Mark> texts = new ArrayList<>();
        for (int at = 0; at < placed.length; at++) {
            Placed own = placed[at];
            if (own == null) {
                continue;
            }
            Envelope box = own.box;
            Coordinate site = sites.get(at);
            if (own.ring > 0) {
                leaders.add(new double[] {
                    site.x,
                    site.y,
                    Math.max(box.getMinX(), Math.min(box.getMaxX(), site.x)),
                    Math.max(box.getMinY(), Math.min(box.getMaxY(), site.y))
                });
            }
            texts.add(new Mark.Text(
                    "label", own.text, box.getMinX() + 1, box.centre().y + 0.36 * size, size, INK, size / 4.5));
        }
        texts.add(0, new Mark.Lines("leaders", leaders, INK, 0.6));
        return texts;
    }
}
