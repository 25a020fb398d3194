"""A clue coming to be known."""

from collections.abc import Iterator
from functools import partial

from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, Act, Audience, gm_and
from campaigns.memory import rows_of
from campaigns.words import phrase
from characters.figure import Figure
from rules.scenes.areas import Area, bit
from scenes.searching.actions import Hidden
from scenes.sight.onlookers import onlookers
from story.clues.models import Clue, ClueSpot, Finding
from story.clues.selectors import knowers, players_of
from story.clues.spots import unfound_in
from story.showing.actions import show


def link_to(clue: Clue) -> str:
    return f"world/clues/{clue.pk}/"


def stir_knowers(act: Act, clue: Clue) -> None:
    known_to = knowers(act.campaign.pk, clue.pk)
    act.stirred |= known_to.users
    if known_to.players:
        act.show_changes()


def make_known(act: Act, clue: Clue, to: Audience) -> None:
    before = knowers(act.campaign.pk, clue.pk)
    if before.players:
        return
    if not before.users and rows_of(ClueSpot, campaign_id=act.campaign.pk).first(clue_id=clue.pk, way="open"):
        act.show_changes()  # it no longer lies there
    for user_id in [None] if to.players else sorted(to.users - before.users):
        Finding.objects.create(campaign=act.campaign, clue=clue, user_id=user_id, number=act.entry.number)


def _clue_at(act: Act, spot: ClueSpot) -> Clue:
    [clue] = rows_of(Clue, campaign_id=act.campaign.pk).among([spot.clue_id])
    return clue


def find(act: Act, figure: Figure, spot: ClueSpot) -> None:
    """It is the finder's player's. The others see only that something is found."""
    clue, owner_id = _clue_at(act, spot), figure.character.owner_id
    to = gm_and(owner_id) if owner_id in players_of(act.viewer) else EVERYONE
    told = phrase(_("%(who)s finds a clue: %(name)s"), who=figure, name=clue)
    act.say(told, to & figure.character.witnesses, tone="good", link=link_to(clue))
    others = onlookers(act.campaign.pk).others(figure.character.witnesses, to)
    act.say(phrase(_("%(who)s has found something"), who=figure), others)
    show(act, "clue", clue.pk, to, told=True, to_author=True)


def sought(act: Act, figure: Figure, scene_id: str, near: Area) -> Iterator[Hidden]:
    """One with no cell of its own can be found from anywhere in its scene."""
    for spot in unfound_in(scene_id):
        if spot.way == ClueSpot.Way.SEARCH and (not spot.on_a_cell or bit(spot.cell) & near):
            yield Hidden(_clue_at(act, spot).name, partial(find, act, figure, spot))
