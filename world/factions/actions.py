"""Editing factions, and moving standings."""

from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, GM, Act, Audience, Refusal, action
from campaigns.words import phrase, signed
from characters.models import Character
from rules.trade import MAX_ATTITUDE
from world.factions.selectors import Party, band, parties
from world.models import Faction, Standing, Trader
from world.rows import RELEASING, chosen_figures, fill
from world.selectors.places import known_factions


def _witnesses(party: Party) -> Audience:
    return party.witnesses if isinstance(party, Trader) else GM if party.hidden else EVERYONE


@action("factions.write", gm_only=True)
def write_faction(act: Act, *, values: dict[str, Any], faction_id: str = "") -> str:
    known = known_factions(act.viewer)
    faction = get_object_or_404(known, pk=faction_id) if faction_id else Faction(campaign=act.campaign)
    was_known = bool(faction_id) and not faction.hidden
    fill(act, faction, values)
    act.say(phrase(_("Faction: %(name)s"), name=faction), GM if was_known else _witnesses(faction))
    act.show_changes()
    return faction.pk


@action("factions.remove", gm_only=True)
def remove_faction(act: Act, *, faction_id: str) -> None:
    """Its territories and standings go with it; its places and traders stay."""
    faction = get_object_or_404(known_factions(act.viewer), pk=faction_id)
    act.say(phrase(_("A faction is deleted: %(name)s"), name=faction), _witnesses(faction))
    for members in (faction.places.all(), Trader.objects.filter(faction=faction)):
        for member in members:
            member.faction = None
            member.save()
    for let_go in RELEASING:
        let_go(act, faction.pk)
    faction.delete()


def shift_standing(act: Act, character: Character, party: Party, value: int, relative: bool = True) -> None:
    key = {"character": character, "trader" if isinstance(party, Trader) else "faction": party}
    row = Standing.objects.filter(**key).first() or Standing(**key)
    was = row.value
    row.value = max(-MAX_ATTITUDE, min(value + was * relative, MAX_ATTITUDE))
    if row.value:
        row.save()
    elif was:
        row.delete()
    text = phrase(
        _("%(party)s → %(who)s: standing %(change)s, now %(now)s (%(band)s)"),
        party=party,
        who=character,
        change=signed(row.value - was),
        now=signed(row.value),
        band=band(row.value),
    )
    act.say(text, character.keepers & _witnesses(party), tone="bad" if row.value < was else "good")


@action("factions.standing", gm_only=True)
def change_standing(
    act: Act, *, character_ids: list[str], party_id: str, value: int, relative: bool = True
) -> None:
    party = parties(act.viewer).get(party_id)
    if party is None:
        raise Refusal(_("That is no longer there."), "party")
    for figure in chosen_figures(act, character_ids):
        shift_standing(act, figure.character, party, value, relative)
