package org.flagstar.placement.internal.points;

import java.util.Arrays;

/** A site with the demand points that it serves. Not thread-safe. */
final class Cluster {
    final int number;
    double x;
    double y;

    /** Each member's x, y and weight, up to {@link #length}. */
    double[] members = new double[24];

    int length;

    // As of the last measure.
    double cost;
    double weight;

    /** No member is farther from the site. */
    double radius;

    Cluster(int number) {
        this.number = number;
    }

    int size() {
        return length / 3;
    }

    void add(double memberX, double memberY, double memberWeight) {
        if (length == members.length) {
            members = Arrays.copyOf(members, length + length / 6 * 3);
        }
        members[length++] = memberX;
        members[length++] = memberY;
        members[length++] = memberWeight;
    }

    /** The last member takes its place. */
    void remove(int at) {
        length -= 3;
        System.arraycopy(members, length, members, at, 3);
    }

    double squaredDistance(double spotX, double spotY) {
        return (spotX - x) * (spotX - x) + (spotY - y) * (spotY - y);
    }

    void measure() {
        double sum = 0;
        double weights = 0;
        double farthest = 0;
        for (int at = 0; at < length; at += 3) {
            double distance = Math.sqrt(squaredDistance(members[at], members[at + 1]));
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
        while (at + 3 < length) {
            left -= members[at + 2] * Math.sqrt(squaredDistance(members[at], members[at + 1]));
            if (left < 0) {
                break;
            }
            at += 3;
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
        cost = other.cost;
        weight = other.weight;
        radius = other.radius;
    }
}
