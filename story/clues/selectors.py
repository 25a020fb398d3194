"""What a viewer may know of the clues."""

from collections import defaultdict
from dataclasses import dataclass

from django.http import Http404
from django.urls import reverse

from campaigns.engine import EVERYONE, Audience, gm_and
from campaigns.memory import remembered_as_is, rows_of
from campaigns.viewer import Viewer
from rules.text import fold
from story.clues.models import Clue, Finding


@dataclass(frozen=True)
class ClueCard:
    id: str
    name: str
    text: str
    url: str
    picture: str  # its address, if it has one
    shared_at: int | None  # the number of the entry by which everyone learnt of it
    holders: tuple[int, ...]  # who has it alone; a player learns only of themselves
    notes: str
    conclusion: str

    @property
    def shared(self) -> bool:
        return self.shared_at is not None

    @property
    def found(self) -> bool:
        return self.shared or bool(self.holders)


def _by_clue(findings: list[Finding]) -> dict[str, dict[int | None, int]]:
    found: dict[str, dict[int | None, int]] = defaultdict(dict)
    for finding in findings:
        found[finding.clue_id][finding.user_id] = finding.number
    return dict(found)


def unfiltered_findings(campaign_id: int) -> dict[str, dict[int | None, int]]:
    """By clue and then by player, the entry's number. None stands for everyone."""
    return rows_of(Finding, campaign_id=campaign_id).derive(_by_clue)


def knowers(campaign_id: int, clue_id: str) -> Audience:
    holders = unfiltered_findings(campaign_id).get(clue_id, {})
    return EVERYONE if None in holders else gm_and(*holders)


def _card(viewer: Viewer, clue: Clue, found: dict[int | None, int]) -> ClueCard:
    slug, alone = viewer.campaign.slug, () if None in found else filter(None, found)
    picture = clue.picture_id and f"{reverse('clue-picture', args=[slug, clue.pk])}?v={clue.picture_id}"
    return ClueCard(
        id=clue.pk,
        name=clue.name,
        text=clue.text,
        url=reverse("clue", args=[slug, clue.pk]),
        picture=picture or "",
        shared_at=found.get(None),
        holders=tuple(sorted(user for user in alone if viewer.is_gm or user == viewer.user.pk)),
        notes=clue.notes if viewer.is_gm else "",
        conclusion=clue.conclusion if viewer.is_gm else "",
    )


@remembered_as_is
def clue_cards(viewer: Viewer) -> dict[str, ClueCard]:
    """By id, in order of name."""
    findings = unfiltered_findings(viewer.campaign.pk)
    clues = sorted(rows_of(Clue, campaign_id=viewer.campaign.pk).all(), key=lambda clue: fold(clue.name))
    cards = (_card(viewer, clue, findings.get(clue.pk, {})) for clue in clues)
    return {card.id: card for card in cards if viewer.is_gm or card.found}


def clue_card(viewer: Viewer, clue_id: str) -> ClueCard:
    if clue_id not in (cards := clue_cards(viewer)):
        raise Http404
    return cards[clue_id]


def known_clue(viewer: Viewer, clue_id: str) -> Clue:
    """The row holds the GM's secrets: show it through its card."""
    [clue] = rows_of(Clue, campaign_id=viewer.campaign.pk).among([clue_card(viewer, clue_id).id])
    return clue


def shared_clues(viewer: Viewer, after: int = 0, until: int | None = None) -> list[ClueCard]:
    """Those that everyone knows, oldest first, and learnt between these entries' numbers."""
    shared = sorted((c.shared_at, c.name, c.id) for c in clue_cards(viewer).values() if c.shared_at)
    return [clue_card(viewer, key) for at, _name, key in shared if after < at <= (until or at)]
