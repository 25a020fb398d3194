"""Which characters a viewer may know of, and how much of each."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

from django.db.models import Q, QuerySet
from django.http import Http404

from campaigns.engine import Audience
from campaigns.memory import remembered, remembered_for_all, remembers, rows_of, shared_for_now
from campaigns.models import Campaign
from campaigns.viewer import Viewer, rules_in, settings_in
from campaigns.words import Text
from characters import game
from characters.figure import Figure
from characters.models import Character, Status
from characters.portraits.faces import portrait_of
from characters.presence import PRESENCE

GameFigure = TypeVar("GameFigure", bound=Figure)
IN_PLAY = (Status.ACTIVE, Status.DEAD)


@dataclass(frozen=True)
class Card:
    """What the table shows of a character. The numbers are None for those who see only words."""

    id: str
    name: str
    is_npc: bool
    hidden: bool
    mine: bool
    kept: bool  # the viewer may open its sheet and act for it
    state: Text
    health: int | None
    max_health: int | None
    signs: tuple[Text, ...]
    down: bool
    dying: bool
    dead: bool
    picture: str
    silhouette: str


class _Looks(NamedTuple):
    state: str
    health: int
    max_health: int
    signs: tuple[str, ...]
    down: bool
    dying: bool


def known_to(viewer: Viewer) -> QuerySet[Character]:
    characters = Character.objects.filter(campaign=viewer.campaign)
    if viewer.is_gm:
        return characters
    known = characters.filter(Q(hidden=False, status__in=IN_PLAY) | Q(owner=viewer.user))
    return known.exclude(pk__in=PRESENCE.last.unseen_by(viewer))


def kept_by(viewer: Viewer) -> QuerySet[Character]:
    """The characters whose sheets the viewer may open."""
    return known_to(viewer) if viewer.is_gm else known_to(viewer).filter(owner=viewer.user)


def party_of(viewer: Viewer) -> QuerySet[Character]:
    return known_to(viewer).filter(is_npc=False, status=Status.ACTIVE)


def party_with_companions(viewer: Viewer) -> QuerySet[Character]:
    """With the NPCs that its players keep."""
    return known_to(viewer).filter(status=Status.ACTIVE).exclude(is_npc=True, owner=None)


def leftovers(viewer: Viewer) -> QuerySet[Character]:
    """The numbered and the dead NPCs of fights that are over. Lists fold them away."""
    npcs = (
        known_to(viewer)
        .filter(is_npc=True, owner=None, status__in=IN_PLAY)
        .exclude(combatants__fight__ended=False)
    )
    return npcs.filter(~Q(tag="") | Q(status=Status.DEAD))


def roster_of(viewer: Viewer) -> QuerySet[Character]:
    """Players meet the NPCs at the table, not in a list."""
    known = known_to(viewer).exclude(status=Status.PREPARED).select_related("owner").order_by("name")
    return known if viewer.is_gm else known.filter(Q(is_npc=False) | Q(owner=viewer.user))


@remembered
def party_ids(viewer: Viewer) -> list[str]:
    return list(party_of(viewer).values_list("pk", flat=True))


@remembered
def drafts_for(viewer: Viewer) -> list[Character]:
    return list(known_to(viewer).filter(status__in=(Status.DRAFT, Status.SUBMITTED)).order_by("name"))


def unfiltered_figures(campaign: Campaign, characters: Iterable[Character]) -> list[Figure]:
    """Hidden ones and drafts too, for rules that touch them whoever acts. The caller keeps the secrets."""
    return game.GAMES[campaign.system].figure.load(characters, settings_in(campaign))


def unfiltered_among(campaign_id: int, character_ids: Iterable[str]) -> list[Figure]:
    system, settings = rules_in(campaign_id)
    return game.GAMES[system].figure.load(
        rows_of(Character, campaign_id=campaign_id).among(character_ids), settings
    )


def figures(viewer: Viewer, characters: Iterable[Character]) -> list[Figure]:
    """Those of them that are `known_to` the viewer."""
    known = (each for each in characters if each.witnesses.includes(viewer.user.pk, viewer.is_gm))
    return game.game_of(viewer).figure.load(known, viewer.settings)


def figures_among(viewer: Viewer, character_ids: Iterable[str]) -> list[Figure]:
    return figures(viewer, rows_of(Character, campaign_id=viewer.campaign.pk).among(character_ids))


def of_game(figure: Figure, kind: type[GameFigure]) -> GameFigure:
    """One game's routes do not exist in a campaign of another."""
    if not isinstance(figure, kind):
        raise Http404
    return figure


def kept_figure(viewer: Viewer, character_id: str) -> Figure:
    for figure in figures_among(viewer, [character_id]):
        if figure.character.keepers.includes(viewer.user.pk, viewer.is_gm):
            return figure
    raise Http404


def _looks(figure: Figure) -> _Looks:
    signs = () if figure.character.is_dead else tuple(map(str, figure.visible_signs()))
    state = str(figure.health_in_words)
    return _Looks(state, figure.health, figure.max_health, signs, figure.is_down, figure.is_dying)


@remembered_for_all
def _stored_looks(campaign_id: int, character_id: str) -> _Looks | None:
    return next(map(_looks, unfiltered_among(campaign_id, [character_id])), None)


class _Sitter:
    """A character as all its viewers need it. Those who may know the same of it get the same card."""

    def __init__(self, character: Character, looks: _Looks) -> None:
        self._insiders, self._keepers = character.insiders, character.keepers
        self._character, self._looks, self._cards = character, looks, dict[tuple[bool, bool, bool], Card]()

    @cached_property
    def witnesses(self) -> Audience:
        return self._character.witnesses

    def card_for(self, viewer: Viewer) -> Card:
        who = viewer.user.pk, viewer.is_gm
        known = (
            self._insiders.includes(*who),
            self._keepers.includes(*who),
            self._character.owner_id == who[0],
        )
        if known not in self._cards:
            self._cards[known] = self._card(*known)
        return self._cards[known]

    def _card(self, numbers: bool, kept: bool, mine: bool) -> Card:
        character, looks = self._character, self._looks
        return Card(
            id=character.pk,
            name=str(character),
            is_npc=character.is_npc,
            hidden=character.hidden,
            mine=mine,
            kept=kept,
            state=looks.state,
            health=looks.health if numbers else None,
            max_health=looks.max_health if numbers else None,
            signs=looks.signs,
            down=looks.down,
            dying=looks.dying,
            dead=character.is_dead,
            picture=portrait_of(character),
            silhouette=character.silhouette,
        )


@shared_for_now
def _sitters(campaign: Campaign) -> dict[str, _Sitter]:
    """By id. It fills as they are asked for."""
    return {}


def _sitters_among(campaign: Campaign, character_ids: list[str]) -> list[_Sitter]:
    known = _sitters(campaign)
    if missing := [key for key in character_ids if key not in known]:
        for character in rows_of(Character, campaign_id=campaign.pk).among(missing):
            if looks := _stored_looks(campaign.pk, character.pk):
                known[character.pk] = _Sitter(character, looks)
    return [known[key] for key in character_ids if key in known]


def card_for(viewer: Viewer, figure: Figure) -> Card:
    return _Sitter(figure.character, _looks(figure)).card_for(viewer)


def stored_cards_for(viewer: Viewer, loaded: list[Figure]) -> list[Card]:
    """For figures that have just been loaded: the whole table shares the work."""
    campaign = viewer.campaign
    stored = _sitters_among(campaign, [figure.pk for figure in loaded]) if remembers(campaign.pk) else []
    if len(stored) < len(loaded):
        return [card_for(viewer, figure) for figure in loaded]
    return [each.card_for(viewer) for each in stored]


def cards_among(viewer: Viewer, character_ids: Iterable[str]) -> list[Card]:
    """Of those that are `known_to` the viewer, without loading their figures."""
    if not remembers(viewer.campaign.pk):
        return [card_for(viewer, figure) for figure in figures_among(viewer, character_ids)]
    stored, who = _sitters_among(viewer.campaign, list(character_ids)), (viewer.user.pk, viewer.is_gm)
    return [each.card_for(viewer) for each in stored if each.witnesses.includes(*who)]
