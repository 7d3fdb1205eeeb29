package org.flagstar.app.job;

import java.util.List;
import java.util.Objects;
import org.flagstar.app.report.Presentation;
import org.flagstar.gis.internal.text.Words;

/** The options that say how pictures and reports speak of a result. */
public final class PresentationOptions {
    public static final Option TITLE = Option.withValue("--title", "TEXT", "The title of a picture or a report.");
    public static final Option LABEL = Option.withValue(
            "--label", "COLUMN", "Name the sites there by a column of their file, or of the demand next to them.");
    public static final List<Option> ALL = List.of(TITLE, LABEL);

    private static final int LONGEST_TITLE = 200;

    private PresentationOptions() {}

    /** Once the files are read, {@link Presentation#requireLabelIn} checks the label. */
    public static Presentation of(Settings settings) throws UsageException {
        String given = settings.text(TITLE);
        String title = given == null ? null : Words.asName(given);
        if (title != null && (title.isEmpty() || title.codePointCount(0, title.length()) > LONGEST_TITLE)) {
            throw new UsageException(TITLE.longName() + " must have 1 to " + LONGEST_TITLE + " characters");
        }
        return new Presentation(
                title,
                settings.text(LABEL),
                settings.text(JobOptions.WEIGHT),
                Objects.requireNonNullElse(settings.text(RouteOptions.TRAVEL), Presentation.PLAIN.travel()));
    }
}
