"""The exceptions, one for each of the library's kinds of failure."""


class Error(Exception):
    """The base of them all."""


class InputError(Error, ValueError):
    """Something is malformed, illegal or past a stated limit. More time would not mend it."""


class UndefinedError(Error, ValueError):
    """An operation was asked of a game outside its domain."""


class BudgetError(Error):
    """The time, the nodes or the memory ran out."""


class FileError(Error, OSError):
    """A database cannot be read, or is damaged."""
