package org.flagstar.app.cli;

/** How a run ended. Scripts rely on the codes. */
public enum ExitStatus {
    ANSWER(0),
    FAILURE(1),
    BAD_INPUT(2),
    PARTIAL(3);

    private final int code;

    ExitStatus(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }
}
