"""What this subject adds to the registries of the apps below."""


def register() -> None:
    pass
