"""The editable fields of a Horror sheet."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.words import Text, word
from characters.horror.figure import HorrorFigure
from characters.sheet_fields import COMMON, SheetField, column, detail, prose
from rules.horror.creation import TOP_SKILL, TOP_STAT
from rules.horror.mind import TOP_STRESS, Mind, with_stress
from rules.horror.terms import SKILLS_OF, Skill, Stat
from rules.trade import MOST_MONEY


def _rating(group: str, what: Stat | Skill, limits: tuple[int, int]) -> SheetField:
    def write(figure: HorrorFigure, value: int) -> None:
        setattr(figure.sheet, group, {**getattr(figure.sheet, group), what.value: value})
        figure.sheet.save()

    return SheetField(word(what), lambda f: getattr(f.sheet, group)[what], write, limits, required=True)


FIELDS = {
    **COMMON,
    "occupation": detail("occupation", _("Occupation")),
    "age": detail("age", _("Age"), limits=(1, 999)),
    "location": detail("location", _("Location")),
    "appearance": prose("appearance", _("Appearance")),
    "clues": prose("clues", _("Clues and contacts")),
    "cash": column("sheet", "cash", _("Money"), limits=(0, MOST_MONEY)),
    **{stat.value: _rating("stats", stat, (1, TOP_STAT)) for stat in Stat},
    **{skill.value: _rating("skills", skill, (0, TOP_SKILL)) for skill in Skill},
}


def _scale(viewer: Viewer, figure: HorrorFigure, name: str, label: Text, most: int) -> SheetField:
    """A correction, which fires no rule. While the mind is concealed, the correction is too."""
    concealed = figure.mind.is_concealed

    def corrected(mind: Mind, value: int) -> Mind:
        now = viewer.campaign.clock.seconds
        return with_stress(mind, value, now) if name == "stress" else replace(mind, madness=value)

    def write(figure: HorrorFigure, value: int) -> None:
        actual = corrected(figure.mind.seen(by_gm=True), value)
        figure.mind.keep(actual, figure.mind.seen(by_gm=False) if concealed else actual)

    return SheetField(
        label,
        lambda f: getattr(f.mind.seen(by_gm=True), name),
        write,
        (0, most),
        required=True,
        secret=concealed,
    )


def fields_for(viewer: Viewer, figure: HorrorFigure) -> dict[str, SheetField]:
    if not viewer.is_gm:
        return {key: f for key, f in FIELDS.items() if not f.secret and key not in SKILLS_OF[Stat.SANITY]}
    return FIELDS | {
        "stress": _scale(viewer, figure, "stress", _("Stress"), TOP_STRESS),
        "madness": _scale(viewer, figure, "madness", _("Madness"), figure.max_madness),
    }
