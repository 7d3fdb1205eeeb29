package org.flagstar.app.cli;

import java.util.List;
import java.util.Locale;
import org.flagstar.app.cli.Syntax.Option;
import org.flagstar.app.job.Argument;
import org.flagstar.app.job.UsageException;
import org.flagstar.gis.LayerRequest;
import org.flagstar.placement.Placer;
import org.flagstar.placement.Symmetry;
import org.jspecify.annotations.Nullable;

/** The options of {@code place} that tune the search, checked. */
final class SearchOptions {
    static final Option EFFORT =
            Option.withValue("--effort", "X", "A multiple of the default work; more is never worse. Default: 1.");
    static final Option SEED =
            Option.withValue("--seed", "S", "A whole number that picks another, equally repeatable search.");
    static final Option THREADS =
            Option.withValue("--threads", "T", "How many threads to use; the result is the same. Default: one a core.");
    static final Option DECIMALS =
            Option.withValue("--decimals", "D", "How many decimal places to print. Default: enough to keep the score.");
    static final Option SYMMETRY = Option.oneOf(
            "--symmetry",
            "KIND",
            List.of("left-right", "top-bottom", "both", "half-turn"),
            "In a rectangle: left-right, top-bottom, both or half-turn.");
    static final List<Option> ALL = List.of(EFFORT, SEED, THREADS, DECIMALS, SYMMETRY);

    private final double effort;
    private final long seed;
    private final @Nullable Integer threads;
    private final @Nullable Integer decimals;
    private final @Nullable Symmetry symmetry;

    SearchOptions(Arguments arguments) throws UsageException {
        Argument value = arguments.value(EFFORT);
        effort = value == null ? 1 : value.positiveNumber(Placer.MAX_EFFORT);
        value = arguments.value(SEED);
        seed = value == null ? 0 : value.wholeNumber(Long.MIN_VALUE, Long.MAX_VALUE);
        value = arguments.value(THREADS);
        threads = value == null ? null : value.count(1, Placer.MAX_THREADS);
        value = arguments.value(DECIMALS);
        decimals = value == null ? null : value.count(0, Placer.MAX_DECIMALS);
        value = arguments.value(SYMMETRY);
        symmetry = value == null ? null : symmetryOf(value);
    }

    static Symmetry symmetryOf(Argument name) throws UsageException {
        return Symmetry.valueOf(
                name.oneOf(SYMMETRY.choices()).toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    Placer applyTo(Placer plain) {
        return tune(symmetry == null ? plain : plain.withSymmetry(symmetry));
    }

    /** Applies all but the symmetry. */
    Placer tune(Placer plain) {
        Placer placer = plain.withEffort(effort).withSeed(seed);
        placer = threads == null ? placer : placer.withThreads(threads);
        return decimals == null ? placer : placer.withDecimals(decimals);
    }

    LayerRequest applyTo(LayerRequest plain) {
        LayerRequest request = plain.withEffort(effort).withSeed(seed);
        request = threads == null ? request : request.withThreads(threads);
        request = symmetry == null ? request : request.withSymmetry(symmetry);
        return decimals == null ? request : request.withDecimals(decimals);
    }
}
