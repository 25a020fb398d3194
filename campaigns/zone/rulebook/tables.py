"""The book's tables, read from the rules themselves so that the page cannot disagree with play."""

from collections.abc import Mapping
from enum import Enum

from django.utils.translation import gettext_lazy as _

from campaigns.rulebook import Table, spans
from campaigns.words import Text, listed, signed, word
from campaigns.zone.words import QUALITIES, SHORT_STATS
from rules.encounters import EncounterWhy
from rules.zone.anomalies import CATEGORY_BY_FACE, AnomalyWhy
from rules.zone.body import Body, skill_modifier, stat_modifier
from rules.zone.creation import GOVERNING, STARTING_GEAR
from rules.zone.deeds import DEED_XP
from rules.zone.encounters import ENCOUNTER_BY_FACE
from rules.zone.harm import HarmKind
from rules.zone.levels import xp_for_level
from rules.zone.radiation import shielding
from rules.zone.settings import Settings
from rules.zone.sickness import LETHAL_DOSE, sickness
from rules.zone.stashes import KIND_BY_FACE, StashWhy
from rules.zone.terms import Bonus, Protection, Stat, Why
from rules.zone.wounds import SEVERITY_BY_FACE, Location

STAT_VALUES = range(1, 11)


def _die(sides: int) -> Text:
    return _("d%(sides)s") % {"sides": sides}


def _by_face(number: int, what: Enum, outcomes: Mapping[int, Enum]) -> Table:
    rows = [(faces, word(outcome)) for faces, outcome in spans(outcomes)]
    return Table(word(what), (_die(len(outcomes)), _("Result")), rows, number)


def stat_modifiers(settings: Settings) -> Table:
    rows = spans({value: signed(stat_modifier(value)) for value in STAT_VALUES})
    return Table(_("Stats"), (_("Stat"), word(Why.MODIFIER)), rows, 1)


def skill_modifiers(settings: Settings) -> Table:
    rows = spans({value: signed(skill_modifier(value)) for value in range(1, 101)})
    return Table(_("Skills"), (_("Skill"), word(Why.MODIFIER)), rows, 2)


def governing(settings: Settings) -> Table:
    rows = [
        (word(skill), listed([SHORT_STATS[stat] for stat in stats], " + "))
        for skill, stats in GOVERNING.items()
    ]
    return Table(_("Where skills start"), (_("Skill"), _("Stats")), rows)


def starting_gear(settings: Settings) -> Table:
    rows = [(face, budget.gear_points, budget.cash) for face, budget in STARTING_GEAR.items()]
    return Table(word(Why.STARTING_GEAR), (_die(6), _("Gear points"), _("Cash")), rows, 3)


def deeds(settings: Settings) -> Table:
    rows = [(word(deed), f"{least}–{most}") for deed, (least, most) in DEED_XP.items()]
    return Table(_("Awards"), (_("Deed"), word(Why.XP)), rows, 4)


def levels(settings: Settings) -> Table:
    rows = [(level, xp_for_level(level)) for level in range(2, 12)]
    return Table(_("Levels"), (_("Level"), word(Why.XP)), rows, 5)


def qualities(settings: Settings) -> Table:
    return Table(word(StashWhy.ITEM_QUALITY), (_("Quality"), _("Class")), QUALITIES, 6)


def finds(settings: Settings) -> Table:
    return _by_face(7, StashWhy.KIND, KIND_BY_FACE)


def health(settings: Settings) -> Table:
    rows = [(value, Body({Stat.ENDURANCE: value}).max_health().total) for value in STAT_VALUES]
    return Table(_("Health"), (word(Stat.ENDURANCE), word(Bonus.MAX_HEALTH)), rows, 8)


def severities(settings: Settings) -> Table:
    rows = [(faces, word(each), f"× {float(each.multiplier):g}") for faces, each in spans(SEVERITY_BY_FACE)]
    return Table(word(Why.SEVERITY), (_die(6), _("Result"), word(Why.DAMAGE)), rows, 9)


def locations(settings: Settings) -> Table:
    leg, arm = _("Slower, less agile, bleeding"), _("Less accurate, less agile, bleeding")
    effects = {
        Location.LEFT_LEG: leg,
        Location.RIGHT_LEG: leg,
        Location.PELVIS: _("Bleeding, paralysis"),
        Location.TORSO: _("Bleeding, paralysis, internal injuries"),
        Location.LEFT_ARM: arm,
        Location.RIGHT_ARM: arm,
        Location.HEAD: _("Concussion, bleeding, unconsciousness"),
        Location.EYES: _("Blindness, unconsciousness"),
    }
    rows = [(face, word(place), effects[place]) for face, place in enumerate(Location, 1)]
    return Table(word(Why.LOCATION), (_die(8), _("Result"), _("Possible effects")), rows, 10)


def threats(settings: Settings) -> Table:
    rows = [
        (_("Physical"), _("Weapons, beasts and mutants, blast waves, falls and collisions")),
        (_("Anomalous"), _("Anomalies, the elements, poisons and plants")),
        (_("On the mind"), _("Emitting devices and telepaths")),
        (_("Radiation"), _("Hot spots, radioactive creatures and materials")),
    ]
    return Table(_("Where harm comes from"), (_("Harm"), _("Sources")), rows, 11)


def harm_kinds(settings: Settings) -> Table:
    rows = [(word(kind), word(kind.protection)) for kind in HarmKind]
    return Table(_("What protects from what"), (_("Harm"), _("Protection")), rows, ours=True)


def resistance(settings: Settings) -> Table:
    rows = [(value, f"{shielding(value, 0).total}%") for value in STAT_VALUES]
    return Table(word(Stat.RESISTANCE), (SHORT_STATS[Stat.RESISTANCE], word(Protection.RADIATION)), rows, 12)


def radiation_sickness(settings: Settings) -> Table:
    stats = (Stat.STRENGTH, Stat.ENDURANCE, Stat.PERCEPTION)
    rows: list[tuple[object, ...]] = [
        (doses, *(signed(-getattr(band, lost)) for lost in (Bonus.MAX_HEALTH, *stats)))
        for doses, band in spans({dose: sickness(dose) for dose in range(LETHAL_DOSE)})
    ]
    head = (_("Radiation"), word(Bonus.MAX_HEALTH), *(SHORT_STATS[stat] for stat in stats))
    return Table(word(Why.SICKNESS), head, [*rows, (LETHAL_DOSE, _("Death"), "", "", "")], 13)


def anomaly_categories(settings: Settings) -> Table:
    rows = [(faces, word(category), category.damage) for faces, category in spans(CATEGORY_BY_FACE)]
    return Table(word(AnomalyWhy.CATEGORY), (_die(6), _("Result"), word(Why.DAMAGE)), rows, 14)


def encounters(settings: Settings) -> Table:
    return _by_face(15, EncounterWhy.ENCOUNTER, ENCOUNTER_BY_FACE)
