"""The one kind of error that is meant for users."""

from workbench.wording import Message


class UserError(Exception):
    """Says what is wrong, where, and what to do. It is shown as a sentence, never as a traceback.

    It takes a template and its values, as a `Message` does, or a finished message.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        self.message = template if isinstance(template, Message) else Message(template, **values)
        self.instead: dict[str, str] = {}
        """Other values for the operator's parameters that would avoid it. The user is offered them."""
        super().__init__(self.message)


class OptionError(UserError):
    """In the value of an option of the command line."""

    def __init__(self, option: str, message: str) -> None:
        super().__init__(message)
        self.option = option
