package org.flagstar.app.studio;

/** What the studio takes on. The page and docs/studio.md state these. */
final class StudioLimits {
    /** A file with its sidecars. */
    static final int UPLOAD_MEGABYTES = 50;

    static final int FILES_PER_UPLOAD = 8;
    static final int UPLOADS_KEPT = 8;
    static final int ANSWERS_KEPT = 8;
    static final int FORM_MEGABYTES = 2;
    /** As many as a browser redraws smoothly. */
    static final int POINTS = 10_000;

    static final int EFFORT = 100;
    static final int JOBS = 4;
    /** Those that read, score or write; a job that has begun no longer counts. */
    static final int REQUESTS = 8;

    static final int MEGABYTE = 1_000_000;

    private StudioLimits() {}

    static Refusal over(String what, int limit) {
        return new Refusal(what + " is over the studio's limit of " + limit + "; the command takes more");
    }
}
