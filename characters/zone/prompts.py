"""What Zone leaves to the GM: a lethal dose, an emptied mind, and the effects of a wound (Table 10)."""

from collections.abc import Iterable
from functools import cache

from django.utils.translation import gettext_lazy as _

from campaigns.database.sql import Blank, Statement
from campaigns.memory import remembered_as_is
from campaigns.models import Change
from campaigns.viewer import Viewer
from campaigns.words import phrase
from characters.prompts import Answer, Prompt
from characters.zone.figure import ZoneFigure
from characters.zone.models import ZoneWound
from inventory.zone.models import ZoneEffect
from rules.zone.sickness import LETHAL_DOSE
from rules.zone.wounds import Location

MIND_OUTCOMES = {
    "holds": _("Holds on"),
    "faints": _("Out for an hour"),
    "zombified": _("Zombification"),
    "dies": _("Death"),
}


def _url(viewer: Viewer, route: str, figure: ZoneFigure, *rest: str) -> str:
    return viewer.address(route, figure.pk, *rest)


def verdicts(viewer: Viewer, figure: ZoneFigure) -> list[Prompt]:
    prompts: list[Prompt] = []
    if figure.is_down or not figure.character.in_play:
        return prompts
    if figure.vitals.radiation >= LETHAL_DOSE:
        answers = [
            Answer(_("Mutation"), _url(viewer, "zone-mutate", figure), opens_dialog=True),
            Answer(_("Confirm death"), _url(viewer, "confirm-death", figure)),
        ]
        prompts.append(Prompt(f"dose-{figure.pk}", phrase(_("%(who)s: a lethal dose"), who=figure), answers))
    if figure.vitals.mental <= 0 < figure.body.mental_energy().total:
        answers = [
            Answer(label, _url(viewer, "zone-mind-outcome", figure, key))
            for key, label in MIND_OUTCOMES.items()
        ]
        prompts.append(
            Prompt(f"mind-{figure.pk}", phrase(_("%(who)s: no mental energy"), who=figure), answers)
        )
    return prompts


@remembered_as_is
def _effects(viewer: Viewer) -> list[ZoneEffect]:
    return list(ZoneEffect.objects.all())


def wound_effects(viewer: Viewer, wounds: Iterable[tuple[ZoneFigure, str]]) -> list[Prompt]:
    """For each character and wounded location, the effects that it may bring and has not yet brought."""
    places = {
        (figure.pk, place): figure
        for figure, place in wounds
        if place and figure.body.is_flesh and not figure.is_down
    }
    effects, prompts = _effects(viewer) if places else [], []
    for (pk, place), figure in places.items():
        present = {condition.spec.get("key") for condition in figure.conditions}
        answers = [
            Answer(str(effect), _url(viewer, "zone-listed-effect", figure, effect.key))
            for effect in effects
            if place in effect.locations and effect.key not in present
        ]
        if answers:
            text = phrase(_("%(who)s, %(place)s. Add an effect?"), who=figure, place=Location(place))
            prompts.append(Prompt(f"{place}-{pk}", text, answers, urgent=False))
    return prompts


@cache
def _wounds_made() -> Statement:
    made = Change.objects.filter(entry=Blank("entry"), model=ZoneWound._meta.label_lower)
    wounds = ZoneWound.objects.filter(pk__in=made.values("row"))
    return Statement(wounds.order_by("pk").values_list("character_id", "location"))


def at_the_table(viewer: Viewer, present: list[ZoneFigure], last_roll_id: str | None) -> list[Prompt]:
    """The offer of effects follows the last roll, so that ignoring it takes no tap."""
    by_id = {figure.pk: figure for figure in present}
    made = _wounds_made()(entry=last_roll_id) if last_roll_id else []
    return [
        *(prompt for figure in present for prompt in verdicts(viewer, figure)),
        *wound_effects(viewer, [(by_id[pk], location) for pk, location in made if pk in by_id]),
    ]


def on_the_sheet(viewer: Viewer, figure: ZoneFigure, wounded: Iterable[str]) -> dict[str, list[Prompt]]:
    if not viewer.is_gm:
        return {}
    offers = wound_effects(viewer, [(figure, place) for place in wounded])
    return {"verdicts": verdicts(viewer, figure), "offers": offers}
