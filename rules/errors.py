"""The one error that rules raise."""


def gettext_noop(template: str) -> str:
    """Mark a message for the translation catalogue. Whoever shows it translates it."""
    return template


class RuleError(ValueError):
    """Input that the rules cannot accept. `template % details` names the cause."""

    def __init__(self, template: str, **details: object) -> None:
        super().__init__(template % details)
        self.template = template
        self.details = details
