"""What a caller gives to an action, and what the action works with."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from campaigns.engine.lines import EVERYONE, GM, Audience, Moment, StoredLine, Tone, gm_and, stored_line
from campaigns.engine.table_dice import TableDice
from campaigns.models import Entry, Tracked
from campaigns.models.tracked import Recorder, recording
from campaigns.viewer import ROOM, Viewer
from campaigns.words import Text
from rules.dice import Dice, RandomDice
from rules.explain import Label


class Refusal(Exception):
    """The action is not done, and nothing changes. The message goes beside `field` when there is one."""

    def __init__(self, message: Text, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field


@dataclass(frozen=True)
class Intent:
    """Who asks for an action, and how. Only the GM's `faces`, `fixed` and `preview` are accepted."""

    viewer: Viewer
    token: str = ""  # the same request sent twice with one token happens once
    hidden: bool = False  # only the GM and the author read the entry
    faces: tuple[int, ...] = ()  # dice from a real table, in order; the rest are rolled
    fixed: Mapping[str, int] = field(default_factory=dict)  # dice and results by slot
    preview: bool = False  # run it, return the entry, and roll everything back
    dice: Dice = field(default_factory=RandomDice)
    approved: bool = False  # the GM has let this player's request through
    memo: Mapping[str, int] = field(default_factory=dict)  # what the request's trial run noted
    objections: int | None = None  # in a replay, how many the GM overruled the first time


class Act:
    """One action in progress, under the campaign's lock."""

    def __init__(self, intent: Intent, viewer: Viewer, entry: Entry) -> None:
        self.intent = intent
        self.viewer = viewer
        self.campaign = viewer.campaign
        self.settings = viewer.settings
        self.entry = entry
        self.author = viewer.user
        self.dice = TableDice(intent.dice, intent.faces, intent.fixed)
        self.lines: list[StoredLine] = []
        self.objections = 0
        self.stirred: set[int] = set()  # the users whose screens change, though they may read no line
        self.title: Label | Text | None = None
        self.memo = dict(intent.memo)  # what a request must remember until it is approved, such as its turn

    def entitle(self, text: Label | Text) -> None:
        """Name the action for an author who waits for approval: nothing of how it turns out."""
        if self.title is None:
            self.title = text

    def say(
        self,
        text: Text,
        to: Audience = EVERYONE,
        *,
        dice: Iterable[tuple[int, int]] = (),
        tone: Tone = "",
        detail: bool = False,
        link: str = "",
        face: str = "",
        gist: Text | None = None,
        subject: Text | None = None,
        moment: Moment = "",
    ) -> None:
        """Add a line to the entry. `dice` are (sides, face); a `detail` is folded away until tapped.

        A `link` is an address within the campaign, such as `journal/`. A `face` is the id of a speaker.
        A `gist` is what came of it, in a word or a number; a check also names its `subject`. Neither may
        tell more than the text. Screens play a brief motion for a `moment`.
        """
        if self.intent.hidden:
            self.entry.noticed |= to.players
            self.stirred |= to.users
            to &= gm_and(self.author.pk)
        if not self.dice.slots and to.includes(self.author.pk, self.viewer.is_gm):
            self.entitle(text)
        if to != Audience():
            line = stored_line(text, to, dice, tone, detail, gist=gist, subject=subject)
            extras = {"link": link, "face": face, "moment": moment}
            self.lines.append(line | {name: value for name, value in extras.items() if value})

    def object(self, reason: Text, field: str | None = None) -> None:
        """The rules object. That stops a player; the GM is only reminded, and goes on.

        A replay stops at an objection that the GM has never seen.
        """
        if not self.viewer.is_gm or self.objections == self.intent.objections:
            raise Refusal(reason, field)
        self.objections += 1
        self.say(reason, GM, tone="warn")

    def show_changes(self) -> None:
        """Refresh everyone's screen, though not everyone may read why."""
        self.entry.noticed = True

    def stir(self, audience: Audience) -> None:
        """The same for some screens only."""
        self.entry.noticed |= audience.players
        self.stirred |= audience.users | ({ROOM} if audience.room else set())

    def set_aside(self, under: str) -> None:
        """Preparation stays out of the journal. The GM finds it under the id of what was prepared."""
        self.entry.aside = under

    def relies_on(self, *rows: Tracked) -> None:
        """The action holds only while these rows do: whatever takes one of them back takes it too."""
        for row in rows:
            self.recorder.relied_on(row)

    def new_id(self) -> str:
        """For something that is not a row. A replay draws the same one."""
        return self.recorder.ids.draw()

    @property
    def recorder(self) -> Recorder:
        recorder = recording.get()
        assert recorder is not None
        return recorder
