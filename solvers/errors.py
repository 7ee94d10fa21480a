"""The one error for bad input."""


class SetupError(ValueError):
    """Input that cannot be used. The message names the cause, the place and the mend.

    The template and its values stay apart so that the message can be translated.
    A value may be another SetupError, which is how a place is put in front of a cause.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template.format(**values))
        self.template = template
        self.values = values
