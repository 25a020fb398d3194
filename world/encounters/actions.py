"""The GM rolls an encounter, may reroll or edit it, and then plays or dismisses it."""

from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.words import phrase
from combat.actions.line_up import bring_in
from combat.models import Combatant
from inventory.models.catalogue import Spec
from rules.encounters import Encounter
from scenes.models import Side
from world.encounters.drawing import Drawn, band_names, bestiary, draw, tell_gm, write_down
from world.encounters.scenes import SCENES, SKIRMISHERS, lay_out
from world.encounters.skirmishes import keep_out
from world.map.selectors import threat_at
from world.map.whereabouts import chosen_party
from world.models import Meeting
from world.travel.selectors import where_together


def _meeting(act: Act, encounter_id: str, *, watched: bool) -> Meeting:
    meeting = get_object_or_404(Meeting, campaign=act.campaign, pk=encounter_id)
    if meeting.watched != watched:
        raise Refusal(
            _("This encounter has already begun.") if meeting.watched else _("There is no fight going on.")
        )
    return meeting


def _roll(act: Act, meeting: Meeting, kind: str) -> None:
    party = chosen_party(act, meeting.characters)
    drawn = Drawn(Encounter(kind)) if kind else draw(act, party, meeting.point, meeting.source)
    write_down(act, meeting, drawn)
    tell_gm(act, meeting)


@action("encounters.roll", gm_only=True, amendable=True)
def roll(act: Act, *, character_ids: list[str], threat: int | None = None, kind: str = "") -> str:
    """An encounter where the characters are. With a `kind`, only its details are rolled."""
    party = [character.pk for character in chosen_party(act, character_ids)]
    point = where_together(act.viewer, party)
    threat = threat or (threat_at(act.viewer, point) if point else 1)
    meeting = Meeting(campaign=act.campaign, characters=party, point=point, threat=threat)
    _roll(act, meeting, kind)
    return meeting.pk


@action("encounters.reroll", gm_only=True, amendable=True)
def reroll(act: Act, *, encounter_id: str, kind: str = "") -> None:
    _roll(act, _meeting(act, encounter_id, watched=False), kind)


@action("encounters.edit", gm_only=True)
def edit(act: Act, *, encounter_id: str, story: Spec, bands: list[dict[str, Any]]) -> None:
    """`story` holds only what changes; `bands` name their creatures by key, and keep their copies."""
    meeting = _meeting(act, encounter_id, watched=False)
    meeting.story |= story
    held = {band["creature"].get("key"): band["creature"] for band in meeting.bands}
    meeting.bands = [
        {
            "creature": held.get(band["key"])
            or get_object_or_404(bestiary(act.viewer), key=band["key"]).spec(),
            "count": band["count"],
        }
        for band in bands
    ]
    meeting.save()
    tell_gm(act, meeting)


@action("encounters.play", gm_only=True, amendable=True)
def play(act: Act, *, encounter_id: str) -> None:
    meeting = _meeting(act, encounter_id, watched=False)
    SCENES[Encounter(meeting.kind)](act, meeting, chosen_party(act, meeting.characters))
    lay_out(act, meeting.finds, revealed=not meeting.bands)
    if meeting.watched:
        meeting.save()
    else:
        meeting.delete()


@action("encounters.join_skirmish", gm_only=True, amendable=True)
def join_skirmish(act: Act, *, encounter_id: str, side: int) -> None:
    """The party comes in beside the first or the second band, or with 0, against both."""
    meeting = _meeting(act, encounter_id, watched=True)
    if side > len(SKIRMISHERS):
        raise Http404
    fighters = Combatant.objects.filter(fight=meeting.fight, fight__ended=False)
    if not fighters.exists():
        raise Refusal(_("There is no fight going on."))
    if side:
        for ally in fighters.filter(side=SKIRMISHERS[side - 1]):
            ally.side = Side.PARTY
            ally.save()
        act.say(phrase(_("The party takes a side: %(who)s"), who=band_names(meeting)[side - 1]))
    bring_in(act, meeting.characters, [])
    meeting.delete()


@action("encounters.dismiss", gm_only=True)
def dismiss(act: Act, *, encounter_id: str) -> None:
    meeting = get_object_or_404(Meeting, campaign=act.campaign, pk=encounter_id)
    act.say(_("The encounter is dismissed"), GM)
    keep_out(act, meeting)
