package org.flagstar.placement.internal.continuous.shares;

import java.util.Arrays;

/** How the cells' loads change with their weights: a graph's Laplacian, and a diagonal that makes it definite. Immutable. */
final class Laplacian {
    private final int[] ends;
    private final double[] strengths;
    private final double[] damping;
    private final double[] diagonal;

    /** Takes how fast each cell gains across each of its borders. The two sides of a border are averaged. */
    Laplacian(PowerDiagram cells, double[][] rates, double[] damping) {
        this.damping = damping;
        int most = Arrays.stream(rates).mapToInt(own -> own.length).sum();
        ends = new int[2 * most];
        strengths = new double[most];
        diagonal = damping.clone();
        int edge = 0;
        for (int site = 0; site < rates.length; site++) {
            for (int side = 0; side < rates[site].length; side++, edge++) {
                int other = cells.neighbours(site)[side];
                ends[2 * edge] = site;
                ends[2 * edge + 1] = other;
                strengths[edge] = Math.max(0, rates[site][side]) / 2;
                diagonal[site] += strengths[edge];
                diagonal[other] += strengths[edge];
            }
        }
    }

    /** The weights that change the loads by so much, by conjugate gradients, until this share of the residual is left. */
    double[] solve(double[] change, double tolerance) {
        int size = change.length;
        double[] solution = new double[size];
        double[] residual = change.clone();
        double[] direction = new double[size];
        double[] image = new double[size];
        double level = scaledSquare(residual);
        double enough = level * tolerance * tolerance;
        double memory = 0;
        for (int step = 0; step < 100 + 40 * Math.sqrt(size) && level > enough; step++) {
            for (int at = 0; at < size; at++) {
                direction[at] = residual[at] / diagonal[at] + memory * direction[at];
                image[at] = damping[at] * direction[at];
            }
            for (int edge = 0; edge < strengths.length; edge++) {
                double flow = strengths[edge] * (direction[ends[2 * edge]] - direction[ends[2 * edge + 1]]);
                image[ends[2 * edge]] += flow;
                image[ends[2 * edge + 1]] -= flow;
            }
            double length = level / dot(direction, image);
            for (int at = 0; at < size; at++) {
                solution[at] += length * direction[at];
                residual[at] -= length * image[at];
            }
            double next = scaledSquare(residual);
            memory = next / level;
            level = next;
        }
        return solution;
    }

    private double scaledSquare(double[] vector) {
        double sum = 0;
        for (int at = 0; at < vector.length; at++) {
            sum += vector[at] * vector[at] / diagonal[at];
        }
        return sum;
    }

    static double dot(double[] one, double[] other) {
        double sum = 0;
        for (int at = 0; at < one.length; at++) {
            sum += one[at] * other[at];
        }
        return sum;
    }
}
