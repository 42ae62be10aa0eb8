"""Errors meant for the user: each message names the cause and the remedy."""


class GeodeError(Exception):
    """Bad input or a failed service."""

    exit_code = 2


class BlockedError(GeodeError):
    """A gate or a lock stands in the way."""

    exit_code = 1
