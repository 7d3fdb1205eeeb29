package org.flagstar.placement.internal.continuous.shares;

import org.flagstar.placement.internal.optimise.Workers;

/** Some sites, cut into runs for the threads. Each site's sums are its own, so that changes no result. */
record SiteRuns(int sites, Workers workers) {
    private static final int MOST = 8;
    private static final int LEAST_SITES = 16;

    interface Task {
        void run(int run, int from, int to);
    }

    int count() {
        return Math.max(1, Math.min(MOST, sites / LEAST_SITES));
    }

    void forEach(Task task) {
        int count = count();
        workers.forEach(
                count, run -> task.run(run, (int) ((long) run * sites / count), (int) ((run + 1L) * sites / count)));
    }
}
