"""The grid's dialog, its background, and the requests of its script."""

from functools import partial

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.files.uploads import send_picture
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, form_dialog, intent_of, posted
from characters.selectors import kept_figure
from combat.grid import actions
from combat.grid.backgrounds import masked
from combat.grid.board import Board
from combat.grid.forms import GridForm, MoveForm, PaintForm
from combat.grid.models import Grid
from combat.grid.selectors import background_version
from combat.order import Order


def _check(form: forms.Form) -> None:
    if not form.is_valid():
        raise Refusal("; ".join(f"{name}: {errors[0]}" for name, errors in form.errors.items()))


@campaign_view("GET", "POST", gm_only=True)
def lay_out(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    grid = Grid.objects.filter(fight__campaign=viewer.campaign, fight__ended=False).first()
    form = GridForm(posted(request), request.FILES or None, grid)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.lay_out(intent, **form.arguments()),
        title=_("The grid"),
        template="combat/grid_form.html",
        context={"laid_out": grid is not None},
    )


@campaign_view("POST")
def move(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    kept_figure(viewer, character_id)
    form, intent = MoveForm(request.POST), intent_of(request, viewer)
    _check(form)
    gait = form.cleaned_data.pop("gait")
    run = partial(actions.move, gait=gait) if gait else actions.place
    return finished(request, viewer, run(intent, character_id=character_id, **form.cleaned_data))


@campaign_view("POST", gm_only=True)
def paint(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = PaintForm(request.POST)
    _check(form)
    return finished(request, viewer, actions.paint(intent_of(request, viewer), **form.arguments()))


def send_background(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    board = Board.of(Order.whole(viewer.campaign))
    upload = board.grid.background if board else None
    if board is None or upload is None:
        return HttpResponse(status=204)  # it went while the page was loading
    sight = board.seen_by(viewer)
    return send_picture(
        request,
        background_version(board, sight),
        lambda: masked(upload, board.grid.width, board.grid.height, sight.unknown),
    )


background = campaign_view("GET")(send_background)
