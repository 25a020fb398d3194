"""Guided creation, and the GM's free entry."""

from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from characters import starts
from characters.forms.sheet import DetailsForm
from characters.horror import drafts
from characters.horror.actions import creation, making
from characters.horror.drafts import TITLES, Step
from characters.horror.figure import HorrorFigure
from characters.horror.forms.creation import EnterForm, SkillsForm, StatsForm
from characters.horror.selectors import horror_figure
from characters.horror.sheet_fields import FIELDS
from characters.views.creation import Page, Submit, Wizard, entered_url, step_url, typed_roll_dialog
from rules.horror.creation import SKILL_POINTS, STAT_POINTS

_ABOUT = ("name", "occupation", "age", "biography")


def _roll(figure: HorrorFigure, step: int, *, again: bool) -> Submit:
    if step == Step.STATS:
        return partial(creation.roll_stat_points, character_id=figure.pk, again=again)
    return partial(creation.roll_skill_points, character_id=figure.pk)


class HorrorWizard(Wizard[HorrorFigure, Step]):
    titles = TITLES

    def figure(self, viewer: Viewer, character_id: str) -> HorrorFigure:
        return horror_figure(viewer, character_id)

    def first_page(self, request: HttpRequest) -> Page:
        form = DetailsForm(FIELDS, _ABOUT, posted(request))
        return Page("about", form, lambda intent: creation.begin(intent, values=form.cleaned_data))

    def side_action(self, request: HttpRequest, figure: HorrorFigure, step: Step) -> Submit | None:
        if "roll" in request.POST and step in (Step.STATS, Step.SKILLS):
            return _roll(figure, step, again=request.POST["roll"] == "again")
        return None

    def page(self, request: HttpRequest, viewer: Viewer, figure: HorrorFigure, step: Step) -> Page:
        data, pk, draft = posted(request), figure.pk, figure.character.horror_draft
        if step is Step.ABOUT:
            about = DetailsForm(FIELDS, _ABOUT, data, figure)
            return Page(
                "about",
                about,
                lambda intent: creation.describe(intent, character_id=pk, values=about.cleaned_data),
            )
        if step is Step.STATS:
            rolled = (draft.stat_rolls or [0])[-1]
            stats = StatsForm(figure, rolled, data)
            return Page(
                "stats",
                stats,
                lambda intent: creation.share_stats(intent, character_id=pk, stats=stats.cleaned_data),
                {"faces": [points - STAT_POINTS for points in draft.stat_rolls], "points": rolled},
            )
        if step is Step.SKILLS:
            skills, points = SkillsForm(figure, data), draft.skill_points
            prices = drafts.running_prices(viewer.settings)
            return Page(
                "skills",
                skills,
                lambda intent: creation.buy_skills(intent, character_id=pk, **skills.arguments()),
                {"rolled": points and points - SKILL_POINTS, "points": points, "prices": prices},
            )
        start = DetailsForm(FIELDS, ["location"], data, figure)
        start.fields["location"].help_text = _("Where the story finds you. You may leave it empty.")
        starts.offer(viewer, start)
        return Page(
            "gear",
            start,
            lambda intent: creation.submit(intent, character_id=pk, values=start.cleaned_data),
            drafts.shop_context(viewer, figure, request.GET.get("q", "")),
        )


begin = campaign_view("GET", "POST")(HorrorWizard().begin)
creation_step = campaign_view("GET", "POST")(HorrorWizard().step)


@campaign_view("GET", "POST", gm_only=True)
def typed_roll(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    """The GM enters the draft's next roll from a real table."""
    figure = horror_figure(viewer, character_id)
    draft = getattr(figure.character, "horror_draft", None)
    if draft is None:
        raise Http404
    return typed_roll_dialog(
        request,
        viewer,
        _roll(figure, draft.reached, again=bool(draft.stat_rolls)),
        go_to=lambda done: step_url(viewer, character_id, draft.reached),
    )


@campaign_view("GET", "POST", gm_only=True)
def enter(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = EnterForm(viewer, posted(request))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: making.enter(intent, **form.arguments()),
        title=_("Enter an existing character"),
        context={"intro": _("No rolls and no budget. Specialisations and gear are added on the sheet.")},
        go_to=lambda done: entered_url(viewer, done),
    )
