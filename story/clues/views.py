from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, form_dialog, intent_of, posted, show
from scenes.preparing.tools import cells_in
from scenes.selectors import kept_scene
from story.clues import actions
from story.clues.forms import ClueForm, SpotForm
from story.clues.models import ClueSpot
from story.clues.selectors import clue_card, clue_cards, conclusions, known_clue, players_of, whereabouts


def _shared(viewer: Viewer) -> dict[str, object]:
    return {"tab": "clues", "players": players_of(viewer), "spots": whereabouts(viewer)}


@campaign_view("GET")
def clues(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    cards = clue_cards(viewer).values()
    context = {"groups": conclusions(viewer), "count": len(cards), "unfound": sum(not c.found for c in cards)}
    return show(request, viewer, "clues/list.html", _shared(viewer) | context)


@campaign_view("GET")
def clue(request: HttpRequest, viewer: Viewer, clue_id: str) -> HttpResponse:
    card = clue_card(viewer, clue_id)
    return show(request, viewer, "clues/clue.html", _shared(viewer) | {"card": card, "title": card.name})


@campaign_view("GET", gm_only=True)
def unfound(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    cards = [card for card in clue_cards(viewer).values() if not card.found]
    context = {"cards": cards, "title": _("Reveal a clue")}
    return show(request, viewer, "clues/unfound.html", _shared(viewer) | context)


@campaign_view("GET", "POST", gm_only=True)
def write(request: HttpRequest, viewer: Viewer, clue_id: str = "") -> HttpResponse:
    row = known_clue(viewer, clue_id) if clue_id else None
    form = ClueForm(viewer, posted(request), request.FILES or None, row)
    form.initial.setdefault("conclusion", request.GET.get("conclusion", ""))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.write_clue(intent, clue_id=clue_id, **form.arguments()),
        title=row.name if row else _("New clue"),
        template="clues/write.html",
        context={"conclusions": [group.name for group in conclusions(viewer) if group.name]},
    )


@campaign_view("POST", gm_only=True)
def give(request: HttpRequest, viewer: Viewer, clue_id: str) -> HttpResponse:
    """To everyone, or `?to=` one player."""
    to = request.GET.get("to")
    if to is not None and not (to.isdecimal() and len(to) < 10):
        raise Http404
    intent, quietly = intent_of(request, viewer), "quietly" in request.GET
    done = actions.give_clue(intent, clue_id=clue_id, user_id=int(to) if to else None, quietly=quietly)
    return finished(request, viewer, done)


@campaign_view("POST", gm_only=True)
def delete(request: HttpRequest, viewer: Viewer, clue_id: str) -> HttpResponse:
    """It may be pressed on the clue's own page."""
    done = actions.delete_clue(intent_of(request, viewer), clue_id=clue_id)
    return finished(request, viewer, done, viewer.address("clues"))


@campaign_view("GET", "POST", gm_only=True)
def spot(
    request: HttpRequest, viewer: Viewer, scene_id: str = "", clue_id: str = "", spot_id: str = ""
) -> HttpResponse:
    """From a clue, which then needs a scene; from the editor, which needs a clue; or an old one."""
    spots = rows_of(ClueSpot, scene_id=kept_scene(viewer, scene_id).pk).among([spot_id]) if scene_id else []
    if spot_id and not spots:
        raise Http404
    clue_id = spots[0].clue_id if spots else clue_id
    title = clue_card(viewer, clue_id).name if clue_id else _("A clue")
    form = SpotForm(viewer, posted(request), scene_id, clue_id, next(iter(spots), None))
    cell = next(iter(cells_in(request.GET.get("cells", ""))), None)
    known = {"scene_id": scene_id, "clue_id": clue_id, "cell": cell}
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.place_clue(intent, **known | form.arguments()),
        title=title,
        template="clues/spot.html",
        context={
            "spot": next(iter(spots), None),
            "anywhere": not cell and not any(s.on_a_cell for s in spots),
        },
    )
