"""Making a character from what was read in a blank."""

from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.models.shapes import adapter_of
from campaigns.models.tracked import as_json
from campaigns.words import listed, phrase
from characters.actions.roster import announce, entered, new_character
from characters.actions.vitals import refresh
from characters.models import Condition, Status
from characters.zone.actions.gear import kit_out
from characters.zone.actions.making import new_figure, suggest_build
from characters.zone.actions.vitals import restore_fully
from characters.zone.blank.reading import GIFTS, RESISTANCE
from characters.zone.blank.state import State
from characters.zone.figure import ZoneFigure
from characters.zone.models import ZoneBleeding, ZoneTally, ZoneWound
from characters.zone.sheet_fields import FIELDS
from inventory.actions import put
from inventory.models import Carrying, Container, Item
from inventory.selectors import spec_for
from inventory.zone.items import stacks
from rules.zone import creation
from rules.zone.gear import Kind
from rules.zone.terms import Skill, Stat

MOST_SEPARATE_ITEMS = 300


def _put_kept(container: Container, kept: dict[str, Any], count: int) -> list[Item]:
    quantities = [count] if stacks(kept["spec"]) else [1] * count
    return [Item.objects.create(container=container, quantity=quantity, **kept) for quantity in quantities]


def _columns(kept: Any) -> dict[str, Any]:
    return as_json({name: value for name, value in asdict(kept).items() if value is not None})


def _restore_past(act: Act, figure: ZoneFigure, state: State) -> None:
    character, sheet = figure.character, figure.sheet
    for kept in state.conditions:
        expires = kept.seconds_left and act.campaign.clock.seconds + kept.seconds_left
        Condition.objects.create(character=character, kind=kept.kind, spec=kept.spec, expires=expires)
    for bleeding in state.bleedings:
        figure.bleedings.append(ZoneBleeding.objects.create(character=character, **_columns(bleeding)))
    for tally in state.tallies:
        ZoneTally.objects.create(character=character, **_columns(tally))
    sheet.level_taken = max(1, sheet.level_taken - state.levels_owed)
    sheet.unknown_skills = {s.value: n for s, n in state.unknown_skills.items() if s not in sheet.skills}
    sheet.save()


def _hand_out(act: Act, figure: ZoneFigure, things: list[dict[str, Any]]) -> None:
    places: dict[str, str] = {}
    separate = 0
    for thing in things:
        new = {"name_ru": thing["name"], "kind": Kind.MISC.value, "quality": 1}
        kept = thing.get("kept")
        spec = kept["spec"] if kept else spec_for(act.viewer, thing["key"]) if thing["key"] else new
        separate += 1 if stacks(spec) else thing["quantity"]
        if separate > MOST_SEPARATE_ITEMS:
            text = _("Too many things that do not stack. Check the quantity of: %(what)s.")
            raise Refusal(phrase(text, what=thing["name"]))
        container, count = figure.character.container, thing["quantity"]
        made = _put_kept(container, kept, count) if kept else put(container, spec, count)
        places |= {item.pk: thing["place"] for item in made}
    if any(thing.get("kept") for thing in things):
        refresh(figure)
    else:
        kit_out(figure)
    # Where the blank says what is worn and held, that stands in place of our guess.
    stated = [item for item in figure.items if places.get(item.pk)]
    for item in stated:
        item.place = Carrying.CARRIED
    for item in stated:
        place = places[item.pk]
        if place in figure.places_for(item) and not figure.displaced_by(item, place):
            item.place = place
        item.save()


def _set_vitals(act: Act, figure: ZoneFigure, values: dict[str, Any]) -> None:
    restore_fully(figure)
    most_mental = figure.vitals.mental
    for key, label, most in (
        ("health", _("Health"), figure.max_health),
        ("mental", _("Mental energy"), most_mental),
    ):
        if (value := values.get(key)) is None:
            continue
        setattr(figure.vitals, key, min(value, most))
        if value > most:
            text = _("%(what)s: the blank says %(value)s, and the maximum is %(most)s")
            act.say(phrase(text, what=label, value=value, most=most), figure.character.keepers, tone="warn")
    figure.vitals.save()


@action("zone.import_character", replayed=False)
def import_character(
    act: Act,
    *,
    values: dict[str, Any],
    resistance_hidden: bool,
    focus: list[str],
    gifts: list[list[str]],
    things: list[dict[str, Any]],
    owner_id: int | None,
    state: dict[str, Any] | None = None,
    npc: bool = False,
) -> str:
    """`values` are by the keys of the sheet's fields. A skill given as None is not yet known."""
    by_gm = act.viewer.is_gm
    if by_gm:
        character = entered(act, values["name"], owner_id, npc=npc)
    else:
        character = new_character(act, name=values["name"], owner=act.author, status=Status.SUBMITTED)
    stats = {stat.value: values.get(f"stat-{stat}") or act.dice.roll(10, stat) for stat in Stat}
    starting = creation.starting_skills(stats, focus)
    skills = {
        skill.value: level for skill in Skill if (level := values.get(f"skill-{skill}", starting[skill]))
    }
    figure = new_figure(
        act,
        character,
        stats=stats,
        skills=skills,
        focus=focus,
        xp=values["xp"],
        resistance_known=not resistance_hidden,
    )
    suggest_build(figure)
    for key, field in FIELDS.items():
        if (
            values.get(key) is not None
            and not key.startswith(("stat-", "skill-"))
            and (by_gm or not field.secret)
        ):
            field.write(figure, values[key])
    for kind, key in gifts:
        for row in GIFTS[kind].objects.filter(key=key):
            Condition.objects.create(character=character, kind=kind, spec=row.spec())
    past: State = adapter_of(State, "zone").validate_python(state or {})
    _restore_past(act, figure, past)
    _hand_out(act, figure, things)
    refresh(figure)

    if by_gm:
        announce(act, character)
    else:
        act.say(
            phrase(_("%(who)s is ready for the GM's approval"), who=figure), character.keepers, tone="good"
        )
    act.say(_("Imported from a file."), character.keepers)
    if values.get(RESISTANCE) is None:
        rolled = listed([Stat.RESISTANCE, stats[Stat.RESISTANCE]], ": ")
        act.say(rolled, GM if figure.resistance_hidden else character.keepers)
    if new := [thing["name"] for thing in things if not thing["key"] and not thing.get("kept")]:
        act.say(phrase(_("Not from the catalogue: %(what)s"), what=listed(new)), character.keepers)
        if not by_gm:
            act.say(
                _("Those are names alone. If one is an artefact, give it from the catalogue."),
                GM,
                tone="warn",
            )
    _set_vitals(act, figure, values)
    for wound in past.wounds if figure.health < figure.max_health else ():
        ZoneWound.objects.create(character=character, **_columns(wound))
    return character.pk
