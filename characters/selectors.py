"""Which characters a viewer may know of, and how much of each."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, TypeVar

from django.db.models import Q, QuerySet
from django.http import Http404

from campaigns.engine import Audience
from campaigns.memory import (
    remembered,
    remembered_as_is,
    remembered_for_all,
    remembers,
    rows_of,
    shared_for_now,
)
from campaigns.models import Campaign
from campaigns.pages.odds import percent
from campaigns.viewer import Viewer, rules_in, settings_in
from campaigns.words import Text
from characters import game
from characters.figure import Figure
from characters.models import Character, Status
from characters.portraits.faces import portrait_of
from characters.presence import PRESENCE

GameFigure = TypeVar("GameFigure", bound=Figure)
IN_PLAY = (Status.ACTIVE, Status.DEAD)


class Card(NamedTuple):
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
    keys = list(character_ids)
    return figures(viewer, rows_of(Character, campaign_id=viewer.campaign.pk).among(keys)) if keys else []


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


@remembered_as_is
def odds_of_check(viewer: Viewer, character_id: str, key: str, difficulty: str | None, situation: int) -> str:
    """As a percentage, or empty if the viewer may not know it. None is the game's usual difficulty."""
    figure = kept_figure(viewer, character_id)
    difficulty = figure.usual_difficulty if difficulty is None else difficulty
    chance = figure.odds_asked(viewer, key, difficulty, situation)
    return "" if chance is None else percent(chance)


class _Sitter:
    """A character as all its viewers need it. Those who may know the same of it get the same card."""

    def __init__(self, figure: Figure) -> None:
        character = figure.character
        self._insiders, self._keepers, self._owner = character.insiders, character.keepers, character.owner_id
        self._cards = dict[tuple[bool, bool, bool], Card]()
        self._whole = Card(
            id=character.pk,
            name=str(character),
            is_npc=character.is_npc,
            hidden=character.hidden,
            mine=True,
            kept=True,
            state=str(figure.health_in_words),
            health=figure.health,
            max_health=figure.max_health,
            signs=() if character.is_dead else tuple(map(str, figure.visible_signs())),
            down=figure.is_down,
            dying=figure.is_dying,
            dead=character.is_dead,
            picture=portrait_of(character),
            silhouette=character.silhouette,
        )

    def card_for(self, user_id: int, is_gm: bool) -> Card:
        numbers, kept = self._insiders.includes(user_id, is_gm), self._keepers.includes(user_id, is_gm)
        known = numbers, kept, self._owner == user_id
        if known not in self._cards:
            card = self._whole._replace(kept=kept, mine=self._owner == user_id)
            self._cards[known] = card if numbers else card._replace(health=None, max_health=None)
        return self._cards[known]


@remembered_for_all
def _stored_sitter(campaign_id: int, character_id: str) -> _Sitter | None:
    return next(map(_Sitter, unfiltered_among(campaign_id, [character_id])), None)


@shared_for_now
def _sitters(campaign: Campaign) -> dict[str, _Sitter | None]:
    """By id. It fills as they are asked for, as does `_witnesses`."""
    return {}


@shared_for_now
def _witnesses(campaign: Campaign) -> dict[str, Audience]:
    return {}


def _stored_cards(viewer: Viewer, character_ids: list[str]) -> list[Card]:
    known, who = _sitters(viewer.campaign), (viewer.user.pk, viewer.is_gm)
    known |= {key: _stored_sitter(viewer.campaign.pk, key) for key in character_ids if key not in known}
    return [sitter.card_for(*who) for key in character_ids if (sitter := known[key])]


def card_for(viewer: Viewer, figure: Figure) -> Card:
    return _Sitter(figure).card_for(viewer.user.pk, viewer.is_gm)


def stored_cards_for(viewer: Viewer, loaded: list[Figure]) -> list[Card]:
    """For figures that have just been loaded: the whole table shares the work."""
    stored = _stored_cards(viewer, [figure.pk for figure in loaded]) if remembers(viewer.campaign.pk) else []
    return stored if len(stored) == len(loaded) else [card_for(viewer, figure) for figure in loaded]


def known_among(viewer: Viewer, character_ids: Collection[str]) -> list[str]:
    """Those that are `known_to` the viewer."""
    seen_by, who = _witnesses(viewer.campaign), (viewer.user.pk, viewer.is_gm)
    if missing := [key for key in character_ids if key not in seen_by]:
        characters = rows_of(Character, campaign_id=viewer.campaign.pk).among(missing)
        seen_by |= {character.pk: character.witnesses for character in characters}
    return [key for key in character_ids if key in seen_by and seen_by[key].includes(*who)]


def cards_among(viewer: Viewer, character_ids: Collection[str]) -> list[Card]:
    """Of those that are `known_to` the viewer, without loading their figures."""
    if not remembers(viewer.campaign.pk):
        return [card_for(viewer, figure) for figure in figures_among(viewer, character_ids)]
    return _stored_cards(viewer, known_among(viewer, character_ids))
