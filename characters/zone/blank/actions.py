"""Making a character from what was read in a blank."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.words import listed, phrase
from characters.actions.roster import new_character, playing_member
from characters.models import Condition, Status
from characters.zone.actions.gear import kit_out
from characters.zone.actions.making import new_figure, suggest_build
from characters.zone.blank.reading import GIFTS, RESISTANCE
from characters.zone.figure import ZoneFigure
from characters.zone.sheet_fields import FIELDS
from inventory.actions import put
from inventory.models import Place
from inventory.selectors import spec_for
from inventory.zone.items import stacks
from rules.zone import creation
from rules.zone.gear import Kind
from rules.zone.terms import Skill, Stat

MOST_SEPARATE_ITEMS = 300


def _hand_out(act: Act, figure: ZoneFigure, things: list[dict[str, Any]]) -> None:
    places, separate = {}, 0
    for thing in things:
        new = {"name_ru": thing["name"], "kind": Kind.MISC.value, "quality": 1}
        spec = spec_for(act.viewer, thing["key"]) if thing["key"] else new
        separate += 1 if stacks(spec) else thing["quantity"]
        if separate > MOST_SEPARATE_ITEMS:
            text = _("Too many things that do not stack. Check the quantity of: %(what)s.")
            raise Refusal(phrase(text, what=thing["name"]))
        for item in put(figure.character.container, spec, thing["quantity"]):
            places[item.pk] = thing["place"]
    kit_out(figure)
    # Where the blank says what is worn and held, that stands in place of our guess.
    stated = [item for item in figure.items if places.get(item.pk)]
    for item in stated:
        item.place = Place.CARRIED
    for item in stated:
        place = places[item.pk]
        if place in figure.places_for(item) and not figure.displaced_by(item, place):
            item.place = place
        item.save()


def _set_vitals(act: Act, figure: ZoneFigure, values: dict[str, Any]) -> None:
    figure.restore_fully()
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


@action("zone.import_character")
def import_character(
    act: Act,
    *,
    values: dict[str, Any],
    resistance_hidden: bool,
    focus: list[str],
    gifts: list[list[str]],
    things: list[dict[str, Any]],
    owner_id: int | None,
) -> str:
    """`values` are by the keys of the sheet's fields. A skill given as None is not yet known."""
    by_gm = act.viewer.is_gm
    character = new_character(
        act,
        name=values["name"],
        owner=playing_member(act, owner_id) if by_gm else act.author,
        status=Status.ACTIVE if by_gm else Status.SUBMITTED,
    )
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
    _hand_out(act, figure, things)

    news = _("%(who)s joins the party") if by_gm else _("%(who)s is ready for the GM's approval")
    act.say(phrase(news, who=figure), character.witnesses, tone="good")
    act.say(_("Imported from a file."), character.keepers)
    if values.get(RESISTANCE) is None:
        rolled = listed([Stat.RESISTANCE, stats[Stat.RESISTANCE]], ": ")
        act.say(rolled, GM if figure.resistance_hidden else character.keepers)
    if new := [thing["name"] for thing in things if not thing["key"]]:
        act.say(phrase(_("Not from the catalogue: %(what)s"), what=listed(new)), character.keepers)
    _set_vitals(act, figure, values)
    return character.pk
