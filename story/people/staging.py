"""Giving a person a sheet, and bringing them into a scene or a fight as a character."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.memory import rows_of
from campaigns.words import phrase
from characters import turns
from characters.models import Character, Status
from characters.selectors import party_ids
from combat.actions.line_up import bring_in
from combat.actions.tokens import give_tokens
from combat.field import field_of, likely_fighters
from combat.game import game_of
from combat.models import Combatant
from combat.order import running_fight
from scenes.models import Side, Token
from scenes.play import placing
from scenes.preparing.limits import MOST_TOKENS
from scenes.preparing.steps import require_room
from scenes.selectors import kept_scene
from scenes.sight.loading import opening_of, stage_under
from story.people import parts
from story.people.models import Person
from story.people.selectors import known_person, sheet_of


def _new_sheet(act: Act, person: Person, creature: dict[str, Any]) -> Character:
    """It is hidden while they are in no scene and no fight, and looks nothing like the creature."""
    named = {**creature, "name_ru": str(person), "name_en": ""}
    character = game_of(act.viewer).spawn(act, named, hidden=True).character
    parts.assign(character, picture="", silhouette="person")
    parts.cast(act, person, character=character)
    return character


def _free_sheet(act: Act, person: Person, creature: dict[str, Any] | None) -> Character:
    character = sheet_of(person) or (_new_sheet(act, person, creature) if creature else None)
    if character is None:
        raise Refusal(_("Choose a sheet for this person."), "creature")
    if turns.current().is_fighting(character):
        raise Refusal(phrase(_("%(who)s is in the fight already."), who=character))
    return character


@action("people.give_sheet", gm_only=True)
def give_sheet(act: Act, *, person_id: str, creature: dict[str, Any]) -> str:
    """`creature` is the spec of a bestiary row."""
    person = known_person(act.viewer, person_id)
    if sheet_of(person):
        raise Refusal(_("This person has a sheet already."))
    character = _new_sheet(act, person, creature)
    act.say(phrase(_("%(who)s now has a sheet"), who=person.name), GM)
    return character.pk


@action("people.place", gm_only=True)
def place_person(
    act: Act, *, person_id: str, scene_id: str, side: int = Side.PARTY, creature: dict[str, Any] | None = None
) -> None:
    """Near the party in an open scene. In a closed one they wait at its entrance."""
    person, scene = known_person(act.viewer, person_id), kept_scene(act.viewer, scene_id)
    character, side = _free_sheet(act, person, creature), Side(side).value
    placing.leave_scenes(act, character)
    require_room(len(rows_of(Token, scene_id=scene.pk)) + 1, MOST_TOKENS, _("Characters"))
    is_open = opening_of(scene)
    waits = not (is_open or character.is_dead or character.owner_id) and character.is_npc
    parts.assign(character, hidden=False, status=Status.PREPARED if waits else character.status)
    if not (is_open or waits):
        raise Refusal(_("This scene is not open."), "scene")
    if is_open:
        give_tokens(act, scene.pk, [(character, side)])
    else:
        placing.set_down(act, scene, [character], side=side)
    if is_open and character.witnesses.has_players:
        act.say(phrase(_("%(who)s comes into view"), who=character), character.witnesses)
    else:
        act.say(phrase(_("%(who)s waits in a scene: %(scene)s"), who=person.name, scene=scene), GM)


def _at_hand(act: Act, character: Character) -> list[str]:
    stage = field_of(act.campaign.pk, [character.pk])
    return likely_fighters(stage) if stage else list(party_ids(act.viewer))


@action("people.fight", gm_only=True, amendable=True)
def fight(act: Act, *, person_id: str, side: int = Side.FOES, creature: dict[str, Any] | None = None) -> None:
    """If none is running, it starts one, with the party and whoever else is at hand."""
    character = _free_sheet(act, known_person(act.viewer, person_id), creature)
    if not stage_under(act.campaign.pk, character.pk):
        placing.leave_scenes(act, character)
    parts.assign(character, hidden=False, status=character.status if character.in_play else Status.ACTIVE)
    others = [] if running_fight(act.campaign.pk) else _at_hand(act, character)
    bring_in(act, [character.pk, *others], [])
    fight = running_fight(act.campaign.pk)
    seats = rows_of(Combatant, fight_id=fight.pk).where(character_id=character.pk) if fight else []
    for row in (*seats, *rows_of(Token, character_id=character.pk).all()):
        parts.assign(row, side=Side(side).value)


@action("people.withdraw", gm_only=True)
def withdraw(act: Act, *, person_id: str) -> None:
    """Out of whatever scene they are in."""
    person = known_person(act.viewer, person_id)
    character = sheet_of(person)
    if not character or not rows_of(Token, character_id=character.pk):
        raise Refusal(_("This person is in no scene."))
    _free_sheet(act, person, None)
    act.say(phrase(_("%(who)s leaves the scene"), who=character), character.witnesses)
    placing.leave_scenes(act, character)
    if not character.in_party:
        parts.assign(character, hidden=True, status=character.status if character.in_play else Status.ACTIVE)
