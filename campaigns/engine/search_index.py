"""Making an entry searchable without letting one reader's lines match for another."""

from collections.abc import Sequence
from itertools import islice

from campaigns.database import sql
from campaigns.engine.lines import Audience, StoredLine
from campaigns.models import Campaign, Entry, Passage
from rules.text import fold

_NOBODY = -1  # no user's id, nor the room's


def _read_by(told: list[tuple[Audience, StoredLine]], user_id: int, is_gm: bool) -> tuple[str, bool]:
    lines = [line for audience, line in told if "stub" not in line and audience.includes(user_id, is_gm)]
    texts = dict.fromkeys(text for line in lines for text in line["text"].values())
    return fold(" ".join(texts)), any(line["dice"] for line in lines)


def passages_of(entry: Entry) -> list[Passage]:
    """A row for each different reading. Named users have their own, in either role: roles can change."""
    told = [(Audience.of([line]), line) for line in entry.lines]
    common = {is_gm: _read_by(told, _NOBODY, is_gm) for is_gm in (False, True)}
    rows: dict[tuple[int, str, bool], Passage] = {}
    for user_id in (_NOBODY, *{user for audience, _line in told for user in audience.users}):
        named = user_id != _NOBODY
        for is_gm in (False, True):
            folded, has_dice = reading = _read_by(told, user_id, is_gm) if named else common[is_gm]
            if folded and not (named and reading == common[is_gm]):
                fresh = Passage(
                    campaign_id=entry.campaign_id,
                    number=entry.number,
                    user_id=user_id if named else None,
                    folded=folded,
                    has_dice=has_dice,
                )
                setattr(
                    rows.setdefault((user_id, *reading), fresh), "for_gm" if is_gm else "for_players", True
                )
    return list(rows.values())


def index(entry: Entry) -> None:
    sql.insert(passages_of(entry))


def index_again(entries: Sequence[Entry]) -> None:
    """A few hundred of one campaign's at most, whose lines have changed."""
    Passage.objects.filter(campaign=entries[0].campaign_id, number__in=[e.number for e in entries]).delete()
    Passage.objects.bulk_create([row for entry in entries for row in passages_of(entry)])


def reindex(campaign: Campaign) -> None:
    """After entries have come in, or changed readers, other than through an action."""
    Passage.objects.filter(campaign=campaign).delete()
    rows = (row for entry in campaign.entries.iterator() for row in passages_of(entry))
    while batch := list(islice(rows, 500)):
        Passage.objects.bulk_create(batch)
