package org.flagstar.app.job;

import java.util.Locale;
import java.util.function.Consumer;
import org.flagstar.gis.Crs;
import org.flagstar.gis.InputException;
import org.flagstar.gis.internal.result.Criteria;
import org.flagstar.gis.internal.result.FieldWork;
import org.flagstar.gis.internal.result.LengthUnit;
import org.flagstar.gis.internal.result.Reporting;
import org.flagstar.gis.internal.sites.RegionSource;
import org.flagstar.gis.internal.solve.LayerJob;
import org.flagstar.placement.Note;
import org.flagstar.placement.Symmetry;
import org.flagstar.placement.internal.Ranges;
import org.flagstar.placement.internal.solve.method.Tuning;
import org.jspecify.annotations.Nullable;

/** All that a user asks of a placement or a score, checked, and with its files still to be read. */
public record PlaceJob(
        Inputs inputs,
        @Nullable Symmetry symmetry,
        Criteria criteria,
        FieldWork field,
        Tuning tuning,
        Reporting reporting) {
    /**
     * Takes settings that have passed {@link JobOptions#check}.
     *
     * @param rectangle null unless they {@linkplain Inputs#needRectangle need one}
     */
    public static PlaceJob of(Settings settings, RegionSource.@Nullable Rectangle rectangle) throws UsageException {
        Argument symmetry = settings.value(JobOptions.SYMMETRY);
        return new PlaceJob(
                Inputs.of(settings, rectangle),
                symmetry == null
                        ? null
                        : Symmetry.valueOf(symmetry.oneOf(JobOptions.SYMMETRY.choices())
                                .toUpperCase(Locale.ROOT)
                                .replace('-', '_')),
                GoalOptions.criteriaOf(settings),
                FieldOptions.of(settings),
                tuningOf(settings),
                reportingOf(settings));
    }

    public static Reporting reportingOf(Settings settings) throws UsageException {
        Argument unit = settings.value(JobOptions.UNITS);
        Argument system = settings.value(JobOptions.TO_CRS);
        Crs crs = system == null ? null : system.readBy(Crs::parse);
        if (system != null && crs != null && crs.isPlanar()) {
            throw system.mustBe("an EPSG code, as in EPSG:4326");
        }
        return new Reporting(
                unit == null
                        ? null
                        : LengthUnit.valueOf(
                                unit.oneOf(JobOptions.UNITS.choices()).toUpperCase(Locale.ROOT)),
                crs);
    }

    public static Tuning tuningOf(Settings settings) throws UsageException {
        Tuning tuning = settings.has(JobOptions.PROVE) ? Tuning.standard().withProof() : Tuning.standard();
        Argument value = settings.value(JobOptions.EFFORT);
        tuning = value == null ? tuning : tuning.withEffort(value.positiveNumber(Ranges.MAX_EFFORT));
        value = settings.value(JobOptions.SEED);
        tuning = value == null ? tuning : tuning.withSeed(value.wholeNumber(Long.MIN_VALUE, Long.MAX_VALUE));
        value = settings.value(JobOptions.THREADS);
        tuning = value == null ? tuning : tuning.withThreads(value.count(1, Ranges.MAX_THREADS));
        value = settings.value(JobOptions.DECIMALS);
        return value == null ? tuning : tuning.withDecimals(value.count(0, Ranges.MAX_DECIMALS));
    }

    public LayerJob read(Consumer<Note> notes) throws InputException {
        return applyTo(inputs.read(notes));
    }

    /** For inputs that were read before. */
    public LayerJob applyTo(LayerJob read) {
        return read.withSymmetry(symmetry)
                .withCriteria(criteria)
                .withFieldWork(field)
                .withTuning(tuning)
                .withReporting(reporting);
    }
}
