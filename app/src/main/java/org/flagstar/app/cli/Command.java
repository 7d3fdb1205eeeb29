package org.flagstar.app.cli;

import java.io.IOException;
import org.flagstar.app.job.UsageException;

/** A subcommand of {@code flagstar}. */
public interface Command {
    Syntax syntax();

    /**
     * Checks all its input, and only then writes.
     *
     * @throws IOException an {@code InputException} for a bad file; any other is a failure to write the result
     */
    ExitStatus run(Arguments arguments) throws UsageException, IOException;
}
