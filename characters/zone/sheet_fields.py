"""The editable fields of a Zone sheet."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.words import word
from characters.sheet_fields import COMMON, SheetField, column, detail, prose
from characters.zone.actions import dose
from characters.zone.figure import ZoneFigure
from rules.zone.radiation import HIGHEST
from rules.zone.terms import Skill, Stat

BILLION = 10**9


def _rating(group: str, what: Stat | Skill, most: int) -> SheetField:
    def write(figure: ZoneFigure, value: int | None) -> None:
        ratings = {**getattr(figure.sheet, group), what.value: value}
        setattr(figure.sheet, group, {name: level for name, level in ratings.items() if level is not None})
        figure.sheet.save()

    return SheetField(
        word(what), lambda f: getattr(f.sheet, group).get(what), write, (1, most), required=True
    )


FIELDS = {
    **COMMON,
    "callsign": detail("callsign", _("Call sign")),
    "organisation": detail("organisation", _("Organisation")),
    "occupation": detail("occupation", _("Occupation")),
    "location": detail("location", _("Location")),
    "age": detail("age", _("Age"), limits=(1, 999)),
    "height": detail("height", _("Height, cm"), limits=(1, 9999)),
    "weight": detail("weight", _("Weight, kg"), limits=(1, 99_999)),
    "reputation": column("sheet", "reputation", _("Reputation"), limits=(-BILLION, BILLION)),
    "xp": column("sheet", "xp", _("Experience"), limits=(0, BILLION)),
    "cash": column("sheet", "cash", _("Money"), limits=(0, BILLION)),
    "mental": column("vitals", "mental", _("Mental energy"), limits=(0, 100_000)),
    "radiation": column(
        "vitals", "radiation", _("Radiation"), limits=(0, HIGHEST), after_edit=dose.after_edit
    ),
    "statistics": prose("statistics", _("Statistics")),
    "frags": prose("frags", _("Frags")),
    "factions": prose("factions", _("Standing with organisations")),
    "traders": prose("traders", _("Standing with traders")),
    **{f"stat-{stat}": _rating("stats", stat, 10) for stat in Stat},
    **{f"skill-{skill}": _rating("skills", skill, 100) for skill in Skill},
}


def fields_for(viewer: Viewer, figure: ZoneFigure) -> dict[str, SheetField]:
    fields = dict(FIELDS)
    if figure.resistance_hidden:
        fields["stat-resistance"] = replace(fields["stat-resistance"], secret=True)
    if not viewer.is_gm:
        known = {key: field for key, field in fields.items() if not field.secret}
        return {
            key: field for key, field in known.items() if not key.startswith("skill-") or field.read(figure)
        }
    # The GM marks a skill as not yet known by emptying it.
    return fields | {f"skill-{skill}": replace(fields[f"skill-{skill}"], required=False) for skill in Skill}
