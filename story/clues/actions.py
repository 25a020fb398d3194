"""Preparing clues, and giving, sharing and hiding them."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, GM, Act, Refusal, action, gm_and
from campaigns.memory import rows_of
from campaigns.words import phrase
from scenes.models import Scene
from scenes.preparing.steps import GONE, cell_in, prepared, row_in
from scenes.searching.actions import acting, require_near
from story.clues.finding import find, link_to, make_known, stir_knowers
from story.clues.models import Clue, ClueSpot, Finding
from story.clues.selectors import clue_card, known_clue, players_of
from story.clues.spots import unfound_in
from story.showing.actions import show

MOST_CLUES = 300
WRITTEN = ("name", "text", "notes", "conclusion", "picture")
KNOWN_TO_ALL = _("Everyone knows of this clue already.")


def _fill(act: Act, clue_id: str, values: Mapping[str, str]) -> Clue:
    if not clue_id and len(rows_of(Clue, campaign_id=act.campaign.pk)) >= MOST_CLUES:
        raise Refusal(phrase(_("A campaign holds at most %(most)s clues."), most=MOST_CLUES))
    clue = known_clue(act.viewer, clue_id) if clue_id else Clue(campaign=act.campaign)
    for name in values.keys() & WRITTEN:
        setattr(clue, name, values[name])
    clue.save()
    return clue


def _stir_scenes(act: Act, clue_id: str) -> None:
    """One in plain sight is a button on the players' screens."""
    if rows_of(ClueSpot, campaign_id=act.campaign.pk).first(clue_id=clue_id, way=ClueSpot.Way.OPEN):
        act.show_changes()


def _lay(act: Act, scene: Scene, clue_id: str, way: str, label: str, cell: Sequence[int] | None) -> str:
    """A clue lies once in a scene: laying it again moves it."""
    _stir_scenes(act, clue_id)
    spot = rows_of(ClueSpot, scene_id=scene.pk).first(clue_id=clue_id)
    spot = spot or ClueSpot(campaign=act.campaign, scene=scene, clue_id=clue_id, x=0, y=0)
    if cell and scene.width:
        (spot.x, spot.y), spot.on_a_cell = cell_in(scene, *cell), True
    spot.way, spot.label = ClueSpot.Way(way).value, label
    spot.save()
    _stir_scenes(act, clue_id)
    return spot.pk


@action("clues.write", gm_only=True, replayed=False)
def write_clue(
    act: Act, *, values: Mapping[str, str], clue_id: str = "", scene_id: str = "", way: str = "search"
) -> str:
    """`values` are any of `WRITTEN`. With a scene, it is also laid there."""
    clue = _fill(act, clue_id, values)
    if scene_id:
        if (scene := rows_of(Scene, campaign_id=act.campaign.pk).first(id=scene_id)) is None:
            raise Refusal(GONE, "scene_id")
        _lay(act, scene, clue.pk, way, "", None)
    told = _("A clue is edited: %(name)s") if clue_id else _("A clue is prepared: %(name)s")
    act.say(phrase(told, name=clue), GM, link=link_to(clue))
    stir_knowers(act, clue)
    return clue.pk


@action("clues.delete", gm_only=True, replayed=False)
def delete_clue(act: Act, *, clue_id: str) -> None:
    clue = known_clue(act.viewer, clue_id)
    act.say(phrase(_("A clue is deleted: %(name)s"), name=clue), GM)
    stir_knowers(act, clue)
    _stir_scenes(act, clue_id)
    clue.delete()


@action("clues.place", gm_only=True, replayed=False)
def place_clue(
    act: Act,
    *,
    scene_id: str,
    clue_id: str = "",
    values: Mapping[str, str] | None = None,
    way: str = "search",
    label: str = "",
    cell: Sequence[int] | None = None,
) -> str:
    """A prepared clue, or a new one of these `values`."""
    scene = prepared(act, scene_id, _("A clue is placed"))
    clue = known_clue(act.viewer, clue_id) if clue_id else _fill(act, "", values or {})
    return _lay(act, scene, clue.pk, way, label, cell)


@action("clues.unplace", gm_only=True)
def unplace_clue(act: Act, *, scene_id: str, spot_id: str) -> None:
    spot = row_in(prepared(act, scene_id, _("A clue is taken out of the scene")), ClueSpot, spot_id)
    _stir_scenes(act, spot.clue_id)
    spot.delete()


@action("clues.give", gm_only=True, replayed=False)
def give_clue(act: Act, *, clue_id: str, user_id: int | None = None, quietly: bool = False) -> None:
    """To one player, or to everyone. One that was told aloud is given `quietly`, and opens on no screen."""
    clue = known_clue(act.viewer, clue_id)
    card = clue_card(act.viewer, clue_id)
    players = players_of(act.viewer)
    if card.shared:
        raise Refusal(KNOWN_TO_ALL)
    if user_id is None:
        act.say(phrase(_("A clue: %(name)s"), name=clue), tone="good", link=link_to(clue))
    elif user_id not in players:
        raise Refusal(_("That person has left the campaign."))
    elif user_id in card.holders:
        raise Refusal(phrase(_("%(who)s has this clue already."), who=players[user_id]))
    else:
        told = phrase(_("A clue that only %(who)s knows: %(name)s"), who=players[user_id], name=clue)
        act.say(told, gm_and(user_id), tone="good", link=link_to(clue))
    to = gm_and(user_id) if user_id else EVERYONE
    if quietly:
        make_known(act, clue, to)
    else:
        show(act, "clue", clue_id, to, told=True)


@action("clues.share")
def share_clue(act: Act, *, clue_id: str) -> None:
    clue = known_clue(act.viewer, clue_id)
    if clue_card(act.viewer, clue_id).shared:
        raise Refusal(KNOWN_TO_ALL)
    act.relies_on(
        *rows_of(Finding, campaign_id=act.campaign.pk).where(clue_id=clue_id, user_id=act.author.pk)
    )
    told = phrase(_("%(who)s shares a clue: %(name)s"), who=str(act.author), name=clue)
    act.say(told, tone="good", link=link_to(clue))
    show(act, "clue", clue_id, told=True)


@action("clues.hide", gm_only=True)
def hide_clue(act: Act, *, clue_id: str) -> None:
    """It is unfound again, and lies where it lay."""
    clue = known_clue(act.viewer, clue_id)
    if not (findings := rows_of(Finding, campaign_id=act.campaign.pk).where(clue_id=clue_id)):
        raise Refusal(_("Nobody has found this clue yet."))
    act.say(phrase(_("A clue is hidden again: %(name)s"), name=clue), GM)
    stir_knowers(act, clue)
    _stir_scenes(act, clue_id)
    for finding in findings:
        finding.delete()


@action("clues.examine", amendable=True)
def examine(act: Act, *, character_id: str, spot_id: str) -> None:
    """One that lies in plain sight needs no roll."""
    figure, view = acting(act, character_id)
    spot = next((each for each in unfound_in(view.stage.scene.id) if each.pk == spot_id), None)
    in_sight = spot and (not spot.on_a_cell or any(mark.id == spot_id for mark in view.marks))
    if spot is None or spot.way != ClueSpot.Way.OPEN or not in_sight:
        raise Refusal(GONE)
    if spot.on_a_cell:
        require_near(act, view, figure, spot.cell)
    act.say(phrase(_("%(who)s takes a closer look"), who=figure), figure.character.witnesses)
    find(act, figure, spot)
