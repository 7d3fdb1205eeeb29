package org.flagstar.placement.internal.continuous.weber;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.flagstar.placement.internal.aggregate.WeightedPoints;
import org.flagstar.placement.internal.geometry.NeighbourSites;
import org.flagstar.placement.internal.geometry.SiteIndex;

/**
 * A solution of the Weber problem, with the two steps of the location-allocation heuristic (Cooper, 1964):
 * {@link #relocate} moves each site to the median of its points, and {@link #reassign} gives each point to its nearest
 * site. Each step visits only the clusters that the last change can affect, and changes can be undone. Not thread-safe.
 */
final class Allocation {
    /**
     * The cost of a {@link SiteIndex} query, in comparisons of two sites. More makes full reassignments rarer. A query
     * is charged a quarter as many visits.
     */
    private static final int LOOK_UP_COST = 24;

    /** Fewer lets the count grow further in one descent, and spends more of its moves on opening sites. */
    private static final int SITES_PER_SPARE = 8;

    private final WeightedPoints demand;
    private final int dimensions;
    private final Median median;
    private final WeberTerms terms;
    private final int free;
    private final Cluster[] clusters;

    // The clusters whose site has moved since the last reassignment, and those that are due to be relocated.
    private final ClusterSet moved;
    private final ClusterSet changed;

    /**
     * The clusters modified since the last {@link #keep}. {@link #saved} has their earlier states, in the same order.
     */
    private final ClusterSet touched;

    private final List<Cluster> saved = new ArrayList<>();
    private final NeighbourSites neighbours;
    private final double[] position = new double[3];
    private boolean isRecording;
    private double total;
    private double savedTotal;
    private int open;
    private int savedOpen;
    private long visits;

    /**
     * Sets up {@code count} movable sites and, if the terms choose the count, some closed ones to spare. The fixed
     * sites have as many coordinates as the demand points.
     */
    Allocation(WeightedPoints demand, int count, double[] fixed, Median median, WeberTerms terms) {
        this.demand = demand;
        this.terms = terms;
        free = terms.choosesCount() ? count + 2 + count / SITES_PER_SPARE : count;
        this.median = median;
        dimensions = demand.dimensions();
        clusters = new Cluster[free + fixed.length / dimensions];
        Arrays.setAll(clusters, number -> new Cluster(number, dimensions));
        for (int site = free; site < clusters.length; site++) {
            System.arraycopy(fixed, dimensions * (site - free), position, 0, dimensions);
            clusters[site].moveTo(position);
        }
        moved = new ClusterSet(clusters.length);
        changed = new ClusterSet(clusters.length);
        touched = new ClusterSet(clusters.length);
        neighbours = new NeighbourSites(clusters.length);
    }

    /** Starts from these free sites, independently of any earlier state, and assigns every point. */
    void begin(double[] sites) {
        keep();
        isRecording = false;
        moved.clear();
        changed.clear();
        visits = 0;
        median.takeVisits();
        open = sites.length / dimensions;
        for (Cluster cluster : clusters) {
            cluster.length = 0;
            cluster.cost = 0;
            cluster.isClosed = cluster.number >= open && cluster.number < free;
            changed.add(cluster);
            if (cluster.number < open) {
                System.arraycopy(sites, dimensions * cluster.number, position, 0, dimensions);
                placeConfined(cluster);
            }
        }
        Cluster[] inUse = inUse(clusters.length);
        SiteIndex index = new SiteIndex(sitesOf(inUse), dimensions);
        for (int point = 0; point < demand.size(); point++) {
            inUse[index.nearest(demand.x(point), demand.y(point), demand.z(point))].add(
                    demand.x(point), demand.y(point), demand.z(point), demand.weight(point));
        }
        visits += (long) demand.size() * LOOK_UP_COST / 4;
        total = 0;
        for (Cluster cluster : clusters) {
            measure(cluster);
        }
    }

    int dimensions() {
        return dimensions;
    }

    int free() {
        return free;
    }

    /** The clusters, with those of the free sites first. Callers must not modify them. */
    Cluster[] clusters() {
        return clusters;
    }

    WeberTerms terms() {
        return terms;
    }

    /** The weighted distance of all points from their sites. */
    double travel() {
        return total;
    }

    /** That and the opening costs. */
    double total() {
        return total + terms.openingCost() * open;
    }

    /** Sums the total afresh, which removes the rounding error of incremental updates. */
    double exactTotal() {
        total = 0;
        for (Cluster cluster : clusters) {
            total += cluster.cost;
        }
        return total();
    }

    /** The work since {@link #begin}. */
    long visits() {
        visits += median.takeVisits();
        return visits;
    }

    /** The coordinates of the free sites that are open. */
    double[] sites() {
        return sitesOf(inUse(free));
    }

    /** Those of the first {@code count} clusters that are not closed. */
    private Cluster[] inUse(int count) {
        Cluster[] found = new Cluster[count - (free - open)];
        for (int site = 0, at = 0; site < count; site++) {
            if (!clusters[site].isClosed) {
                found[at++] = clusters[site];
            }
        }
        return found;
    }

    private double[] sitesOf(Cluster[] some) {
        double[] sites = new double[dimensions * some.length];
        for (int site = 0; site < some.length; site++) {
            sites[dimensions * site] = some[site].x;
            sites[dimensions * site + 1] = some[site].y;
            if (dimensions > 2) {
                sites[dimensions * site + 2] = some[site].z;
            }
        }
        return sites;
    }

    /** Commits all changes so far, as the state to which {@link #undo} returns. */
    void keep() {
        isRecording = true;
        touched.clear();
        savedTotal = total;
        savedOpen = open;
    }

    void undo() {
        for (int i = 0; i < touched.size(); i++) {
            touched.get(i).copyFrom(saved.get(i));
        }
        total = savedTotal;
        open = savedOpen;
        touched.clear();
        moved.clear();
        changed.clear();
    }

    private void touch(Cluster cluster) {
        if (isRecording && touched.add(cluster)) {
            if (saved.size() < touched.size()) {
                saved.add(new Cluster(-1, dimensions));
            }
            saved.get(touched.size() - 1).copyFrom(cluster);
        }
    }

    /**
     * Opens a free site if it is closed, and moves it to the allowed position nearest to this one. {@link #reassign}
     * must follow.
     */
    void move(Cluster cluster, double x, double y, double z) {
        touch(cluster);
        open += cluster.isClosed ? 1 : 0;
        cluster.isClosed = false;
        position[0] = x;
        position[1] = y;
        position[2] = z;
        placeConfined(cluster);
        measure(cluster);
        moved.add(cluster);
        changed.add(cluster);
    }

    /**
     * Closes an open free site, unless it is the last, and gives its members to their nearest sites.
     *
     * @param next the nearest other site that is in use
     */
    void close(Cluster cluster, Cluster next) {
        if (open == 1) {
            return;
        }
        touch(cluster);
        cluster.isClosed = true;
        open--;
        // No member is farther from the next site than this less the radius, so none goes to a site beyond it.
        double limit = 2 * cluster.radius + Math.sqrt(cluster.squaredDistance(next));
        neighbours.clear();
        for (Cluster rival : clusters) {
            if (!rival.isClosed && (rival.number == next.number || cluster.squaredDistance(rival) <= limit * limit)) {
                neighbours.add(rival.number, rival.x, rival.y, rival.z, 0);
            }
        }
        visits += clusters.length + 2L * cluster.size();
        for (int at = cluster.length - cluster.stride; at >= 0; at -= cluster.stride) {
            transfer(
                    cluster,
                    at,
                    clusters[
                            neighbours.nearer(
                                    cluster.members[at],
                                    cluster.members[at + 1],
                                    cluster.memberZ(at),
                                    Double.POSITIVE_INFINITY)]);
        }
    }

    private void placeConfined(Cluster cluster) {
        median.confine(position);
        cluster.moveTo(position);
    }

    private void measure(Cluster cluster) {
        total -= cluster.cost;
        if (cluster.isClosed) {
            // It may never have had a position on the surface.
            cluster.measure();
        } else {
            median.measure(cluster);
        }
        total += cluster.cost;
    }

    /** Whether the alternation has converged: no cluster is due to be relocated. */
    boolean isSettled() {
        return changed.size() == 0;
    }

    /** Moves each site whose members have changed to their median. {@link #reassign} must follow. */
    void relocate(double tolerance) {
        for (int i = 0; i < changed.size(); i++) {
            Cluster cluster = changed.get(i);
            if (cluster.number >= free || cluster.isClosed) {
                measure(cluster);
                continue;
            }
            total -= cluster.cost;
            if (median.settle(cluster, tolerance)) {
                moved.add(cluster);
            }
            total += cluster.cost;
        }
        changed.clear();
    }

    /** Gives each point to its nearest site. The total is out of date until the next {@link #relocate}. */
    void reassign() {
        long comparisons = (long) moved.size() * clusters.length;
        if (comparisons > (long) LOOK_UP_COST * demand.size()) {
            reassignAll();
        } else if (moved.size() > 0) {
            visits += comparisons / 2;
            for (Cluster cluster : clusters) {
                Cluster[] rivals = moved.contains(cluster) ? clusters : moved.items();
                int count = moved.contains(cluster) ? clusters.length : moved.size();
                neighbours.clear();
                // By the triangle inequality, only a site within twice the radius can take a member.
                double squaredLimit = 4 * cluster.radius * cluster.radius;
                for (int i = 0; i < count; i++) {
                    Cluster rival = rivals[i];
                    double squaredGap = cluster.squaredDistance(rival);
                    if (squaredGap < squaredLimit && rival.number != cluster.number && !rival.isClosed) {
                        neighbours.add(rival.number, rival.x, rival.y, rival.z, squaredGap);
                    }
                }
                if (!neighbours.isEmpty()) {
                    visits += cluster.size();
                    reassignMembers(cluster);
                }
            }
        }
        moved.clear();
    }

    /** Reassigns without relocating, and updates the total to that of the sites as they are. */
    void conclude() {
        reassign();
        for (int i = 0; i < changed.size(); i++) {
            measure(changed.get(i));
        }
        changed.clear();
    }

    /** Transfers each member that is nearer to one of the {@link #neighbours}. */
    private void reassignMembers(Cluster cluster) {
        for (int at = cluster.length - cluster.stride; at >= 0; at -= cluster.stride) {
            int nearer = neighbours.nearer(
                    cluster.members[at],
                    cluster.members[at + 1],
                    cluster.memberZ(at),
                    cluster.squaredDistance(cluster, at));
            if (nearer >= 0) {
                transfer(cluster, at, clusters[nearer]);
            }
        }
    }

    private void reassignAll() {
        visits += (long) demand.size() * LOOK_UP_COST / 4;
        Cluster[] inUse = inUse(clusters.length);
        SiteIndex index = new SiteIndex(sitesOf(inUse), dimensions);
        for (Cluster cluster : clusters) {
            for (int at = cluster.length - cluster.stride; at >= 0; at -= cluster.stride) {
                Cluster nearest =
                        inUse[index.nearest(cluster.members[at], cluster.members[at + 1], cluster.memberZ(at))];
                if (nearest.squaredDistance(cluster, at) < cluster.squaredDistance(cluster, at)) {
                    transfer(cluster, at, nearest);
                }
            }
        }
    }

    /**
     * Moves a member to a site that is not its nearest. If neither site then moves, it stays there and the total is
     * overstated. That is rare enough to ignore in the plain problem, but a cap or an opening cost leaves many sites on
     * their heaviest members, so the next reassignment then checks it.
     */
    void lend(Cluster from, int at, Cluster to) {
        transfer(from, at, to);
        if (terms.addsAny()) {
            moved.add(to);
        }
    }

    /** Moves the member at offset {@code at} of one cluster to another. */
    private void transfer(Cluster from, int at, Cluster to) {
        touch(from);
        touch(to);
        to.add(from.members[at], from.members[at + 1], from.memberZ(at), from.members[at + 2]);
        to.radius = Math.max(to.radius, Math.sqrt(to.squaredDistance(from, at)));
        from.remove(at);
        changed.add(from);
        changed.add(to);
    }

    /**
     * Checks the invariants, for tests: the clusters hold all the demand, their costs add up to the total, and each
     * unchanged one has its true cost and only points that are nearest to its site.
     */
    boolean isConsistent() {
        SiteIndex index = new SiteIndex(sitesOf(inUse(clusters.length)), dimensions);
        boolean holds = Arrays.stream(clusters).mapToInt(Cluster::size).sum() == demand.size();
        for (Cluster cluster : clusters) {
            Cluster fresh = new Cluster(-1, dimensions);
            fresh.copyFrom(cluster);
            median.measure(fresh);
            holds &= changed.contains(cluster)
                    || (Math.abs(fresh.cost - cluster.cost) <= 1e-9 * fresh.cost
                            && fresh.radius <= cluster.radius * (1 + 1e-9));
            for (int at = 0; at < cluster.length && moved.size() == 0; at += cluster.stride) {
                index.nearest(cluster.members[at], cluster.members[at + 1], cluster.memberZ(at));
                holds &= Math.sqrt(cluster.squaredDistance(cluster, at)) <= index.distance() * (1 + 1e-9)
                        || changed.contains(cluster);
            }
        }
        double sum =
                Arrays.stream(clusters).mapToDouble(cluster -> cluster.cost).sum();
        return holds && Math.abs(sum - total) <= 1e-9 * sum;
    }
}
