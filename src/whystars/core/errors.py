"""Errors that a user can act on. Their messages name the cause and the next step."""


class WhystarsError(Exception):
    """A failure that needs no traceback. The command exits with `exit_status`."""

    exit_status = 1


class InputError(WhystarsError):
    """Bad input or usage: trying again cannot help."""

    exit_status = 2
