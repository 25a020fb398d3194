"""Calculators in the browser. They follow the campaign's settings and change nothing."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse

from campaigns.forms.calculators import CalculatorForm
from campaigns.selectors.calculators import present, titles
from campaigns.viewer import Viewer
from campaigns.views.base import INVALID, campaign_view, is_htmx, show
from rules.games import GAMES


@campaign_view("GET")
def calculators_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    name = request.GET.get("calc", "")
    context: dict[str, Any] = {"titles": titles(viewer), "name": name}
    if not name:
        return show(request, viewer, "rules/calculators.html", context)
    calculator = next((each for each in GAMES[viewer.campaign.system].calculators if each.name == name), None)
    if calculator is None:
        raise Http404
    form = CalculatorForm(calculator, request.GET if "go" in request.GET else None)
    answer = form.answer(viewer.settings)
    context.update(form=form, chosen=context["titles"][name], answer=answer)
    context["figures"] = present(answer.figures) if answer else []
    template = "rules/calculator.html" if is_htmx(request) else "rules/calculators.html"
    return show(request, viewer, template, context, INVALID if form.errors else 200)
