"""What the journal's JSON columns hold."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from campaigns.models.shapes import Id, Translated

Die = tuple[int, int]  # its sides and its face


class Readers(TypedDict):
    players: bool
    gm: bool
    users: list[int]
    room: NotRequired[bool]


class Line(TypedDict):
    """See `campaigns.engine.lines`, and `campaigns.engine.veils` for "was" and "stub"."""

    text: Translated
    to: Readers
    dice: list[Die]
    tone: str
    detail: bool
    link: NotRequired[str]
    face: NotRequired[Id]  # its speaker
    gist: NotRequired[Translated]
    subject: NotRequired[Translated]
    moment: NotRequired[str]
    was: NotRequired[Readers]
    stub: NotRequired[bool]
    about: NotRequired[Id]  # the entry that it quotes


class Slot(TypedDict):
    """A die or a result that the GM may change."""

    key: str
    label: Translated
    sides: int | None
    value: bool | int
    fixed: bool


class Call(TypedDict):
    """What it takes to run the action again."""

    arguments: dict[str, Any]
    hidden: bool
    gm: NotRequired[bool]
    objections: NotRequired[int]
    ids: NotRequired[list[tuple[str, Id]]]
    dice: NotRequired[dict[str, bool | int]]
    approved: NotRequired[bool]
    memo: NotRequired[dict[str, Any]]
    revised: NotRequired[bool]


class Swaps(TypedDict):
    """See `campaigns.engine.versions`."""

    replaced: tuple[Id, Id]
    dropped: list[Id]
    versions: list[tuple[Id, Id]]
