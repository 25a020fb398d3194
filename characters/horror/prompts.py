"""What Horror leaves to the GM: a symptom for each stage of madness, a full scale, and a trauma's kind."""

from collections.abc import Callable

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.memory import rows_by
from campaigns.registry import Registry
from campaigns.viewer import Viewer
from campaigns.words import phrase
from characters.horror.figure import HorrorFigure
from characters.horror.models import HorrorTrauma
from characters.horror.selectors import SYMPTOM, traumas_of
from characters.prompts import Answer, Prompt
from rules.horror.mind import STAGES


def _madness(viewer: Viewer, figure: HorrorFigure) -> Prompt | None:
    # A stage that is still secret asks for nothing, since a symptom would give it away.
    stage = min(figure.stage(for_gm=True), figure.stage(for_gm=False))
    address, answers = [viewer.campaign.slug, figure.pk], []
    text = _("%(who)s: stage of madness %(stage)s")
    if (owed := stage - len(figure.conditions_of(SYMPTOM))) > 0:
        text = _("%(who)s: stage of madness %(stage)s, symptoms to pick: %(count)s")
        answers.append(
            Answer(_("Pick a symptom"), reverse("horror-symptom", args=address), opens_dialog=True)
        )
    if stage == STAGES:
        answers.append(Answer(_("Retire the character"), reverse("horror-retire", args=address)))
    told = phrase(text, who=figure, stage=stage, count=owed)
    return Prompt(f"madness-{figure.pk}", told, answers, urgent=stage == STAGES) if answers else None


def _trauma(viewer: Viewer, figure: HorrorFigure) -> Prompt | None:
    """One with a cause needs no kind."""
    unnamed = next((each for each in traumas_of(viewer, figure) if not (each.spec or each.cause)), None)
    if unnamed is None:
        return None
    address = viewer.address("horror-trauma", figure.pk, unnamed.pk)
    text = phrase(_("%(who)s: a new trauma"), who=figure)
    answer = Answer(_("Pick its kind"), address, opens_dialog=True)
    return Prompt(f"trauma-{figure.pk}", text, [answer], urgent=False)


QUESTIONS = Registry[Callable[[Viewer, HorrorFigure], Prompt | None]](_madness, _trauma)


def at_the_table(viewer: Viewer, present: list[HorrorFigure], last_roll_id: object) -> list[Prompt]:
    party = [figure for figure in present if not figure.character.is_npc and not figure.character.is_dead]
    rows_by(HorrorTrauma, "character_id", [figure.pk for figure in party])  # in one query
    return [prompt for figure in party for ask in QUESTIONS if (prompt := ask(viewer, figure))]
