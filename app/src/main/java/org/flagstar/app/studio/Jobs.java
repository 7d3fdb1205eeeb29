package org.flagstar.app.studio;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.flagstar.placement.Monitor;
import org.flagstar.placement.Progress;
import org.jspecify.annotations.Nullable;

/** The searches that are running, each on a thread of its own. */
final class Jobs {
    private final Map<String, Job> running = new HashMap<>();

    synchronized Job start(StudioSearch.Task search) throws Refusal {
        if (running.size() == StudioLimits.JOBS) {
            throw new Refusal(
                    Refusal.Kind.BUSY,
                    "the studio runs at most " + StudioLimits.JOBS + " searches at a time; stop one, or let it finish");
        }
        Job job = new Job(search);
        running.put(job.id, job);
        Thread thread = new Thread(job.outcome, "studio job");
        thread.setDaemon(true);
        thread.start();
        return job;
    }

    /** A job that has just ended is no error. */
    synchronized void stop(String id) {
        Job job = running.get(id);
        if (job != null) {
            job.stop();
        }
    }

    synchronized void stopAll() {
        running.values().forEach(Job::stop);
    }

    private synchronized void release(String id) {
        running.remove(id);
    }

    /** It holds its place until its search has really ended. */
    final class Job implements Monitor {
        private final String id = UUID.randomUUID().toString();
        private final FutureTask<StudioSearch.Found> outcome;
        private volatile @Nullable Progress progress;
        private volatile boolean stopped;

        private Job(StudioSearch.Task search) {
            outcome = new FutureTask<>(() -> {
                try {
                    return search.run(this);
                } finally {
                    release(id);
                }
            });
        }

        String id() {
            return id;
        }

        Future<StudioSearch.Found> outcome() {
            return outcome;
        }

        @Nullable
        Progress progress() {
            return progress;
        }

        void stop() {
            stopped = true;
        }

        @Override
        public void onProgress(Progress latest) {
            progress = latest;
        }

        @Override
        public boolean shouldStop() {
            return stopped;
        }
    }
}
