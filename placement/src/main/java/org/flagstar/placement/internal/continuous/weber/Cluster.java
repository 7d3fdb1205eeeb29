package org.flagstar.placement.internal.continuous.weber;

import java.util.Arrays;

/** A site with the demand points that it serves. Not thread-safe. */
final class Cluster {
    final int number;

    /** How many numbers a member takes up. */
    final int stride;

    double x;
    double y;

    /** It stays 0 in the plane. */
    double z;

    /** Each member's x, y, weight and, on a surface, z, up to {@link #length}. */
    double[] members = new double[24];

    int length;

    // As of the last measure.
    double cost;
    double weight;

    /** No member is farther from the site. */
    double radius;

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

    /** Puts the site at the x, y and z of a position. */
    void moveTo(double[] position) {
        x = position[0];
        y = position[1];
        z = position[2];
    }

    /** The last member takes its place. */
    void remove(int at) {
        length -= stride;
        System.arraycopy(members, length, members, at, stride);
    }

    /** Along the straight line, which on a surface is a chord. */
    double squaredDistance(double spotX, double spotY, double spotZ) {
        double level = (spotX - x) * (spotX - x) + (spotY - y) * (spotY - y);
        return stride > 3 ? level + (spotZ - z) * (spotZ - z) : level;
    }

    double squaredDistance(Cluster other) {
        return squaredDistance(other.x, other.y, other.z);
    }

    /** To the member that stands at this place in a cluster. */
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

    /** Where the member stands at which the running cost passes a share of the whole. There must be a member. */
    int memberAtCost(double share) {
        double left = share * cost;
        int at = 0;
        while (at + stride < length) {
            left -= members[at + 2] * Math.sqrt(squaredDistance(this, at));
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
        x = other.x;
        y = other.y;
        z = other.z;
        cost = other.cost;
        weight = other.weight;
        radius = other.radius;
    }
}
