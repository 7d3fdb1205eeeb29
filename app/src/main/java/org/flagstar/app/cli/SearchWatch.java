package org.flagstar.app.cli;

import org.flagstar.placement.Monitor;
import org.flagstar.placement.Progress;

/** While it is open, a terminal shows a search's progress, and Ctrl-C stops the search instead of the process. */
final class SearchWatch implements Monitor, AutoCloseable {
    private final Interruption interruption;
    private final ProgressLine line;
    private final boolean showsProgress;

    SearchWatch(Streams streams, Interruption interruption, boolean quiet) {
        this.interruption = interruption;
        this.line = new ProgressLine(streams.error(), System::nanoTime);
        this.showsProgress = !quiet && streams.errorIsTerminal();
        interruption.listen();
    }

    @Override
    public void onProgress(Progress progress) {
        if (showsProgress) {
            line.show(progress.fraction(), progress.meanDistance());
        }
    }

    @Override
    public boolean shouldStop() {
        return interruption.isRequested();
    }

    @Override
    public void close() {
        line.close();
    }
}
