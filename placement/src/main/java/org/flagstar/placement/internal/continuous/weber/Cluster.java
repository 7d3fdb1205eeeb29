package org.flagstar.placement.internal.continuous.weber;

import java.util.Arrays;

/**
 * A site with the demand points that it serves, its members. These are copied into one array, for locality, and a
 * member is identified by its offset {@code at} in that array. Not thread-safe.
 */
final class Cluster {
    final int number;

    /** The number of array entries per member. */
    final int stride;

    double x;
    double y;

    /** Always 0 in the plane. */
    double z;

    /** Each member's x, y, weight and, on a surface, z, up to {@link #length}. */
    double[] members = new double[24];

    int length;

    // The members' weighted distance and total weight, as last measured.
    double cost;
    double weight;

    /** An upper bound on the members' distance from the site. */
    double radius;

    /** Whether the site is not in use. It then has no members, and takes none. */
    boolean isClosed;

    Cluster(int number, int dimensions) {
        this.number = number;
        stride = dimensions + 1;
    }

    int size() {
        return length / stride;
    }

    void add(double memberX, double memberY, double memberZ, double memberWeight) {
        if (length == members.length) {
            members = Arrays.copyOf(members, length + size() / 2 * stride);
        }
        members[length++] = memberX;
        members[length++] = memberY;
        members[length++] = memberWeight;
        if (stride > 3) {
            members[length++] = memberZ;
        }
    }

    double memberZ(int at) {
        return stride > 3 ? members[at + 3] : 0;
    }

    void moveTo(double[] position) {
        x = position[0];
        y = position[1];
        z = position[2];
    }

    void moveTo(Cluster other) {
        x = other.x;
        y = other.y;
        z = other.z;
    }

    /** Removes a member by moving the last one into its place. */
    void remove(int at) {
        length -= stride;
        System.arraycopy(members, length, members, at, stride);
    }

    /** The squared straight-line distance from the site, which on a surface is along the chord. */
    double squaredDistance(double toX, double toY, double toZ) {
        double planar = (toX - x) * (toX - x) + (toY - y) * (toY - y);
        return stride > 3 ? planar + (toZ - z) * (toZ - z) : planar;
    }

    double squaredDistance(Cluster other) {
        return squaredDistance(other.x, other.y, other.z);
    }

    /** The squared distance from this site to a member of {@code owner}. */
    double squaredDistance(Cluster owner, int at) {
        return squaredDistance(owner.members[at], owner.members[at + 1], owner.memberZ(at));
    }

    void measure() {
        double sum = 0;
        double weights = 0;
        double farthest = 0;
        for (int at = 0; at < length; at += stride) {
            double distance = Math.sqrt(squaredDistance(this, at));
            sum += members[at + 2] * distance;
            weights += members[at + 2];
            farthest = distance > farthest ? distance : farthest;
        }
        cost = sum;
        weight = weights;
        radius = farthest;
    }

    /** The member at which the cumulative cost passes a fraction of the whole. The cluster must not be empty. */
    int memberAtCost(double fraction, double cap) {
        double left = fraction * cost;
        int at = 0;
        while (at + stride < length) {
            left -= members[at + 2] * Math.min(cap, Math.sqrt(squaredDistance(this, at)));
            if (left < 0) {
                break;
            }
            at += stride;
        }
        return at;
    }

    void copyFrom(Cluster other) {
        if (members.length < other.length) {
            members = new double[other.members.length];
        }
        System.arraycopy(other.members, 0, members, 0, other.length);
        length = other.length;
        moveTo(other);
        isClosed = other.isClosed;
        cost = other.cost;
        weight = other.weight;
        radius = other.radius;
    }
}
