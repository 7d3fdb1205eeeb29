package org.flagstar.app.job;

import java.util.List;
import org.flagstar.gis.internal.result.FieldWork;
import org.flagstar.placement.internal.Ranges;

/** The options for field work. */
public final class FieldOptions {
    public static final Option MARGIN =
            Option.withValue("--margin", "LENGTH", "Keep the points this far inside every edge, as in 10m.");
    public static final Option SAMPLES_PER_CELL =
            Option.withValue("--samples-per-cell", "K", "Give K random samples in each cell, in place of its point.");
    public static final Option ORDER =
            Option.oneOf("--order", "ORDER", List.of("walk"), "walk: number the points along a short route.");

    public static final List<Option> ALL = List.of(MARGIN, SAMPLES_PER_CELL, ORDER);

    private FieldOptions() {}

    static FieldWork of(Settings settings) throws UsageException {
        Argument margin = settings.value(MARGIN);
        Argument samples = settings.value(SAMPLES_PER_CELL);
        Argument order = settings.value(ORDER);
        return new FieldWork(
                margin == null ? null : margin.length(),
                samples == null ? 0 : samples.count(1, Ranges.MAX_COUNT),
                order != null && order.oneOf(ORDER.choices()).equals("walk"));
    }
}
