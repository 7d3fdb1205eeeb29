package org.flagstar.gis.internal.layer;

import java.util.Locale;
import org.flagstar.placement.Note;
import org.flagstar.placement.NoteCode;

/** What one file may hold. Each bounds the memory or the stack that a small file could otherwise claim. */
public final class FileLimits {
    public static final int BYTES = 500_000_000;
    public static final int ARCHIVE_BYTES = 2_000_000_000;
    public static final int VERTICES = 20_000_000;
    public static final int FEATURES = 5_000_000;
    public static final int FIELDS = 2_000;
    public static final int VALUES = 100_000_000;
    public static final int SHEETS = 1_000;
    public static final int NESTING = 64;

    private FileLimits() {}

    public static Note over(int limit, String things) {
        return NoteCode.OVER_LIMIT.note("is over the limit of {} {}", String.format(Locale.ROOT, "%,d", limit), things);
    }

    /** Takes what a message calls the part of a file that is too large. */
    public static Note overSize(String part) {
        return NoteCode.OVER_LIMIT.note("{} is over the limit of {} MB", part, BYTES / 1_000_000);
    }

    public static Note overNesting() {
        return NoteCode.OVER_LIMIT.note("the geometry is over the limit of {} levels of nesting", NESTING);
    }
}
