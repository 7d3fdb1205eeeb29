package org.flagstar.benchmarks.contenders;

import java.nio.file.Path;
import org.flagstar.benchmarks.measure.Command;

/** scikit-learn's KMeans with ten starts on a grid, the usual GIS recipe. */
public final class KMeansPeer {
    static final String PYTHON = "benchmarks/.tools/peers/bin/python";
    private static final String SCRIPT = "benchmarks/peers/kmeans.py";
    private static final String REGION_SCRIPT = "benchmarks/peers/kmeans_region.py";
    private static final String DEMAND_SCRIPT = "benchmarks/peers/kmeans_demand.py";

    private static final String RASTER_SCRIPT = "benchmarks/peers/kmeans_raster.py";

    private KMeansPeer() {}

    public static String version() {
        return run(SCRIPT, "--version").output().strip();
    }

    public static Answer place(Problem problem) {
        return Answer.of(run(SCRIPT, problem.count(), problem.width(), problem.height()));
    }

    public static Answer place(int count, Path region) {
        return Answer.of(run(REGION_SCRIPT, count, region));
    }

    public static Answer placeInEach(int count, Path features) {
        return Answer.of(run(REGION_SCRIPT, count, features, "--each"));
    }

    /** With 100 starts. Takes the name of the weights' column for a file in degrees, and none for a planar one. */
    public static Answer placeFor(int count, Path demand, String... weight) {
        return Answer.of(Command.of(PYTHON, "-I", DEMAND_SCRIPT, count, demand)
                .with((Object[]) weight)
                .run());
    }

    /** Writes a raster of made-up towns, with so many cells across. */
    public static void makeRaster(int across, Path raster) {
        run(RASTER_SCRIPT, "--make", across, raster);
    }

    /** With one start, on a raster from {@link #makeRaster}. */
    public static Answer placeOnRaster(int count, Path raster) {
        return Answer.of(run(RASTER_SCRIPT, count, raster));
    }

    private static Command.Result run(String script, Object... arguments) {
        // -I keeps the user's own Python packages and settings out.
        return Command.of(PYTHON, "-I", script).with(arguments).run();
    }
}
