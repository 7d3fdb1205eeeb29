"""How refusals and notes reach the caller."""


class FlagstarError(Exception):
    """A refusal or a failure, in one line. `status` is the command's exit status, or None if it did not run.

    A refusal of an input has a `code`, as a note has. If the input is only doubtful, that is the value for `accept`.
    """

    def __init__(self, message: str, status: int | None = None, code: str = "") -> None:
        super().__init__(message)
        self.status = status
        self.code = code


class FlagstarWarning(UserWarning):
    """A note. Its `code` stays the same in later versions, and its message may change."""

    def __init__(self, message: str, code: str = "") -> None:
        super().__init__(message)
        self.code = code
