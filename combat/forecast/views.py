"""The forecast, as a panel of the dialog that brings combatants into a fight."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, show
from campaigns.words import phrase
from characters.models import Status
from combat.forecast.charts import charts
from combat.forecast.entrants import creature_entrant, in_the_fight, newcomers
from combat.forecast.process import in_a_child
from combat.forms import BestiaryForm, JoinForm, NumbersForm
from combat.game import game_of
from combat.selectors import fighting
from rules.forecast import MOST_FIGHTERS, MOST_ROUNDS, PARTY, Entrant, forecast
from rules.line_ups import Goal, suggest

CANDIDATES = 6
GOALS = {Goal.EASY: _("Easy fight"), Goal.FAIR: _("Fair fight"), Goal.DEADLY: _("Deadly fight")}


def require_room(fighters: int) -> None:
    if fighters > MOST_FIGHTERS:
        raise Refusal(phrase(_("A forecast takes at most %(most)s fighters."), most=MOST_FIGHTERS))


def _suggested(
    viewer: Viewer, form: JoinForm, present: list[Entrant], goal: Goal
) -> tuple[list[Entrant], list[str]]:
    """The foes, and the fields that name them. The chosen creature is tried first, then a few at random."""
    require_room(len(present) + 1)
    bestiary = game_of(viewer).bestiary.objects
    rows = [
        row
        for row in dict.fromkeys([form.cleaned_data["creature"], *bestiary.order_by("?")[:CANDIDATES]])
        if row
    ]
    if not rows:
        raise Refusal(_("The bestiary is empty."))
    candidates = [creature_entrant(viewer, row.spec()) for row in rows]
    index, count = in_a_child(partial(suggest, present, candidates, goal))
    answer = BestiaryForm(viewer, {"creature": rows[index].key, "count": count})
    fields: list[str] = [
        answer[name].as_widget(attrs={"hx-swap-oob": "true"}) for name in ("creature", "count")
    ]
    return [candidates[index]] * count, fields


def _result(viewer: Viewer, form: JoinForm, without: list[str], goal: Goal | None) -> dict[str, Any]:
    joining = form.arguments()
    present = [*in_the_fight(viewer, without), *newcomers(viewer, joining["character_ids"])]
    entrants, creatures = [entrant for _figure, entrant in present], joining["creatures"]
    if not any(entrant.side == PARTY and not figure.is_down for figure, entrant in present):
        raise Refusal(_("Nobody stands on the party's side. Choose the characters."))
    fields: list[str] = []
    if goal:
        foes, fields = _suggested(viewer, form, entrants, goal)
        entrants += foes
    elif creatures:
        entrants += [creature_entrant(viewer, creatures[0])] * len(creatures)
    elif all(entrant.side == PARTY or figure.is_down for figure, entrant in present):
        raise Refusal(_("There are no foes yet. Choose them, or ask for a line-up."))
    require_room(len(entrants))
    outcome = in_a_child(partial(forecast, entrants))
    return {
        **charts(outcome, [str(figure) for figure, entrant in present if entrant.side == PARTY]),
        "suggested": fields,
        "missed": goal and goal.missed_by(outcome.wins.value) > 100 * outcome.wins.margin,
    }


@campaign_view("GET", "POST", gm_only=True)
def panel(request: HttpRequest, viewer: Viewer, by_numbers: bool = False) -> HttpResponse:
    """GET gives the panel, which then posts the dialog's answers whenever they change."""
    if request.method == "GET":
        foes = fighting(viewer).filter(is_npc=True).exclude(status=Status.DEAD).order_by("name", "tag")
        context = {"goals": {} if by_numbers else GOALS, "foes": foes, "most_rounds": MOST_ROUNDS}
        return show(request, viewer, "combat/forecast/panel.html", context)
    form = (NumbersForm if by_numbers else BestiaryForm)(viewer, request.POST)
    goal = next((goal for goal in Goal if goal == request.POST.get("goal") and not by_numbers), None)
    try:
        result = _result(viewer, form, request.POST.getlist("without"), goal) if form.is_valid() else {}
    except Refusal as refusal:
        result = {"refusal": refusal.message}
    return show(request, viewer, "combat/forecast/result.html", {"form": form, **result})
