package org.flagstar.benchmarks.contenders;

import org.flagstar.benchmarks.measure.Command;

/** Release 1.0.0 of Flagstar, taken from git and run through its own launcher. */
public final class ReleasePeer {
    private static final String COMMIT = "bda05a5";
    private static final String FOLDER = "benchmarks/.tools/release";

    private ReleasePeer() {}

    /** Builds it, if that is still to be done. */
    public static void prepare() {
        Command.of(
                        "sh",
                        "-ec",
                        "[ -x \"$1/flagstar\" ] || { mkdir -p \"$1\"; git archive \"$2\" | tar -x -C \"$1\"; }; \"$1/flagstar\" --version",
                        "sh",
                        FOLDER,
                        COMMIT)
                .run();
    }

    public static Answer run(int count, Object... arguments) {
        return Answer.of(Command.of(FOLDER + "/flagstar", count).with(arguments).run());
    }
}
