"""What a viewer may know of the clues."""

from collections import defaultdict
from dataclasses import dataclass

from django.http import Http404

from campaigns.engine import EVERYONE, Audience, gm_and
from campaigns.memory import remembered_as_is, rows_of
from campaigns.models import Role
from campaigns.selectors.members import member_names, members_for
from campaigns.viewer import Viewer
from campaigns.writing import gm_only
from rules.text import fold
from scenes.selectors import library_for
from story.clues.models import Clue, ClueSpot, Finding

ENOUGH = 3  # clues to a conclusion: the party will miss one, and misread another


@dataclass(frozen=True)
class ClueCard:
    id: str
    name: str
    text: str
    url: str
    picture: str  # its name, if it has one
    shared_at: int | None  # the number of the entry by which everyone learnt of it
    holders: tuple[int, ...]  # who has it alone; a player learns only of themselves
    holders_names: tuple[str, ...]  # empty for one who has left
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
    alone = () if None in found else filter(None, found)
    holders = tuple(sorted(user for user in alone if viewer.is_gm or user == viewer.user.pk))
    return ClueCard(
        id=clue.pk,
        name=clue.name,
        text=gm_only.as_read(clue.text, by_gm=viewer.is_gm),
        url=viewer.address("clue", clue.pk),
        picture=clue.picture,
        shared_at=found.get(None),
        holders=holders,
        holders_names=tuple(member_names(viewer).get(user, "") for user in holders),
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


@remembered_as_is
def players_of(viewer: Viewer) -> dict[int, str]:
    """Those who can be given a clue, by user id."""
    return {member.user_id: str(member.user) for member in members_for(viewer) if member.role == Role.PLAYER}


@dataclass(frozen=True)
class Conclusion:
    name: str  # empty for the clues that point to none
    clues: list[ClueCard]

    @property
    def found(self) -> int:
        return sum(card.found for card in self.clues)

    @property
    def lacking(self) -> int:
        return max(ENOUGH - len(self.clues), 0) if self.name else 0


def conclusions(viewer: Viewer) -> list[Conclusion]:
    """In each, the unfound come first. To a player, no clue points to any."""
    groups: dict[str, Conclusion] = {}
    for card in sorted(clue_cards(viewer).values(), key=lambda card: card.found):
        groups.setdefault(fold(card.conclusion), Conclusion(card.conclusion, [])).clues.append(card)
    return [groups[key] for key in sorted(groups, key=lambda key: (not key, key))]


@remembered_as_is
def whereabouts(viewer: Viewer) -> dict[str, list[tuple[ClueSpot, str]]]:
    """For the GM: by clue, its spots and their scenes' names."""
    names, found = {scene.pk: str(scene) for scene in library_for(viewer)}, defaultdict(list)
    for spot in rows_of(ClueSpot, campaign_id=viewer.campaign.pk).all() if viewer.is_gm else ():
        found[spot.clue_id].append((spot, names[spot.scene_id]))
    return dict(found)
