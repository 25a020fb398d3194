"""A Horror character as a row of foes: `spawn` in reverse."""

from collections.abc import Iterator

from campaigns.viewer import Viewer
from characters.horror.figure import HorrorFigure
from characters.likeness import likeness, natural_weapon_of, usual
from inventory.horror.items import gear_of, rounds_in
from inventory.models.catalogue import Spec
from inventory.selectors import on_offer
from rules.horror.gear import Kind


def _loaded(viewer: Viewer, figure: HorrorFigure) -> Iterator[tuple[str, int]]:
    """A gun only counts its rounds, so they are taken to be like the spare ones, or else the catalogue's."""
    for gun in filter(rounds_in, figure.items):
        spare = [stack.spec for stack in figure.ammunition_for(gun)]
        sold = (
            spec
            for spec in on_offer(viewer, kind=Kind.AMMUNITION)
            if figure.gear[gun.pk].takes(gear_of(spec))
        )
        for spec in (spare or list(sold))[:1]:
            yield spec.get("key", ""), rounds_in(gun)


def as_creature(viewer: Viewer, figure: HorrorFigure) -> Spec:
    sheet, weapon = figure.sheet, natural_weapon_of(figure)
    level = usual(sheet.skills.values())
    return {
        **likeness(figure, _loaded(viewer, figure)),
        **sheet.stats,
        **{f"attack_{name}": weapon[name] for name in ("damage", "sharp", "range") if name in weapon},
        "health": sheet.base_health,
        "shock": sheet.shock,
        "skill_level": level,
        "skills": {skill: own for skill, own in sheet.skills.items() if own != level},
    }
