package org.flagstar.placement;

/** Whether a candidate is open today, and whether that may change. */
public enum SiteStatus {
    /** It is open today, and stays open. */
    KEEP,

    /** It is open today, and may close. */
    OPEN,

    /** It may open. */
    NEW,

    /** It may not open. */
    NEVER;

    /** Whether such a site is part of today's network. */
    public boolean isOpenToday() {
        return this == KEEP || this == OPEN;
    }
}
