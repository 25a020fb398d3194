"""A journal entry as one viewer reads it: its lines, and what they may do with it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from django.utils.safestring import SafeString

from campaigns.engine.lines import Line, read_by
from campaigns.memory import rows_by
from campaigns.models import Post
from campaigns.selectors.outcomes import outcome_first
from campaigns.selectors.records import TALK, WITHDRAWAL, Record
from campaigns.viewer import ROOM, Viewer
from campaigns.writing import gm_only, markdown
from campaigns.writing.links import FoundLinks, found_links

POST = "campaigns.post"  # the kind of entry that has a Post
POST_LETTERS = 1000  # so many of a post's weigh as much as an entry
_ONES_OWN = (*TALK, WITHDRAWAL)  # what its author can take back, or put back
STEPS = ("scenes.move", "scenes.place")
CHORES = (  # bookkeeping: a run of these is folded into one line, unless something came of one
    *STEPS,
    *("combat.end_turn", "combat.give_turn", "combat.delay", "combat.set_initiative", "horror.order_parry"),
    *("scenes.work_door", "scenes.pause", "scenes.set_daylight", "scenes.switch_light", "scenes.paint"),
    *("characters.place_item", "characters.split_stack", "characters.merge_stacks"),
    *("sessions.pin", "sessions.unpin", "sessions.raise", "world.tick_task"),
)


class DrawnPost(NamedTuple):
    """A plain value, so that readers who would be shown the same share its HTML."""

    text: str
    first_text: str
    totals: tuple[int, ...]
    edited: bool
    editable: bool
    links: FoundLinks

    @property
    def html(self) -> SafeString:
        return markdown.render(self.text, self.links, totals=self.totals)

    @property
    def first_html(self) -> SafeString:
        return markdown.render(self.first_text, self.links, totals=self.totals)


@dataclass(frozen=True)
class PostView:
    id: str
    text: str
    first_text: str
    totals: tuple[int, ...]
    edited: bool
    editable: bool
    reader: Viewer

    @property
    def drawn(self) -> DrawnPost:
        """Only now are its links followed, which a toast or an export need not pay for."""
        texts, for_gm = (self.text, self.first_text), self.reader.is_gm
        names = (name for text in texts for name in markdown.linked_names(text, self.totals, for_gm))
        links = found_links(self.reader, self.id, names)
        return DrawnPost(*texts, self.totals, self.edited, self.editable, links)

    @property
    def html(self) -> SafeString:
        return self.drawn.html


@dataclass(frozen=True, eq=False)
class EntryView:
    id: str
    author: str
    created: datetime
    lines: list[Line]
    details: list[Line]
    private: bool
    undone: bool
    can_undo: bool
    can_redo: bool
    can_amend: bool
    can_withdraw: bool
    can_put_back: bool
    revised: bool
    withdrawn: bool
    gone: bool  # all that this reader had of it was taken back
    step: bool  # a token moved, and nothing came of it
    chore: bool
    story: bool  # someone speaks or writes
    told: list[Line]  # `lines`, outcome first
    working: list[Line]  # what `told` leaves out, and `details`
    post: PostView | None = None
    shared: "EntryView | None" = None  # itself without the post, as it is for all who read it alike

    @property
    def weight(self) -> int:
        """How much of a page it takes. A secret that its reader does not get weighs nothing."""
        return 1 + (len(self.post.text) // POST_LETTERS if self.post else 0)

    @property
    def moments(self) -> str:
        return " ".join(dict.fromkeys(line.moment for line in self.lines if line.moment and not self.undone))


def _view(record: Record, viewer: Viewer, user_id: int) -> EntryView:
    own = record.author_id == user_id and viewer.plays and record.kind in _ONES_OWN
    reading = viewer.is_gm, own, user_id if user_id == ROOM or user_id in record.named else None
    if reading not in record.views:
        read = read_by(viewer, record.lines)
        lines = [line for line in read if not line.stub] or read
        is_withdrawal = record.kind == WITHDRAWAL
        may_withdraw = own and record.kind in TALK if not viewer.is_gm else not is_withdrawal
        said, details = ([line for line in lines if line.detail == folded] for folded in (False, True))
        told, sums = outcome_first(said)
        plain = len(lines) == 1 and not lines[0].tone
        record.views[reading] = EntryView(
            id=record.id,
            author=record.author,
            created=record.created,
            lines=said,
            details=details,
            private=record.private,
            undone=record.undone,
            can_undo=viewer.is_gm and record.standing and not is_withdrawal,
            can_redo=viewer.is_gm and record.restorable,
            can_amend=viewer.is_gm and record.standing and record.amendable,
            can_withdraw=may_withdraw and not record.withdrawn and (record.kind in TALK or record.shared),
            can_put_back=own and record.standing and is_withdrawal,
            revised=record.revised,
            withdrawn=record.withdrawn,
            gone=all(line.stub for line in lines),
            step=record.kind in STEPS and plain,
            chore=record.kind in CHORES and plain and (record.kind in STEPS or not record.undone),
            story=record.kind == POST or any(line.tone in ("talk", "speaker") for line in lines),
            told=told,
            working=sums + details,
        )
    return record.views[reading]


def in_runs(entries: Iterable[EntryView]) -> list[list[EntryView]]:
    """Chores in a row go together, and any other entry alone."""
    runs = groupby((entry for entry in entries if not entry.gone), lambda entry: entry.chore or entry.id)
    return [list(run) for _key, run in runs]


def views_of(records: list[Record], viewer: Viewer) -> list[EntryView]:
    user_id = viewer.user.pk
    views = {record.id: _view(record, viewer, user_id) for record in records}
    posts = [record.id for record in records if record.kind == POST and not record.withdrawn]
    for key, rows in rows_by(Post, "entry_id", posts).items():
        for post in rows.all():
            editable = viewer.plays and post.author_id == user_id
            text, first = (gm_only.as_read(each, by_gm=viewer.is_gm) for each in (post.text, post.first_text))
            shown = PostView(post.pk, text, first, tuple(post.totals), post.edited, editable, viewer)
            views[key] = replace(views[key], post=shown, shared=views[key])
    return list(views.values())
