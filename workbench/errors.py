"""The one kind of error that is meant for users."""


class UserError(Exception):
    """Says what is wrong, where, and what to do. It is shown as a sentence, never as a traceback."""
