from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, finished, form_dialog, intent_of, posted, show
from characters.selectors import kept_figure
from story.people import actions, forms, names, selectors, staging
from story.people.models import Person, Tie
from story.people.selectors import known_person


@campaign_view("GET")
def people(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    cards = selectors.person_cards(viewer).values()
    context = {
        "tab": "people",
        "met": [card for card in cards if card.met],
        "strangers": [card for card in cards if not card.met],
        "bare_names": len(selectors.without_a_person(viewer)),
    }
    return show(request, viewer, "people/list.html", context)


@campaign_view("GET")
def person(request: HttpRequest, viewer: Viewer, person_id: str) -> HttpResponse:
    return show(
        request, viewer, "people/person.html", {"tab": "people", **selectors.dossier(viewer, person_id)}
    )


@campaign_view("GET", "POST", gm_only=True)
def new_person(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """With `now`, at the table: the players meet them where the party is. With `npc`, on that sheet."""
    taken = {card.name for card in selectors.person_cards(viewer).values()}
    name = names.suggest(viewer.campaign.system, get_language(), request.GET.get("sex", ""), taken)
    blank, now, npc = Person(name=name), "now" in request.GET, request.GET.get("npc", "")
    if now:
        blank.place_id = selectors.place_of_the_party(viewer)
    if npc:
        character = kept_figure(viewer, npc).character
        blank.name, blank.guise = (name, str(character)) if character.tag else (str(character), "")
        blank.portrait = character.picture
    form = forms.PersonForm(viewer, posted(request), request.FILES or None, blank, met=now)

    def submit(intent: Intent) -> Done[str]:
        values = dict(form.cleaned_data)
        return actions.write_person(intent, met=values.pop("met"), values=values, character_id=npc)

    return form_dialog(
        request,
        viewer,
        form,
        submit,
        title=_("New person"),
        button=_("Create"),
        template="people/new.html",
        go_to=lambda done: "" if now or not done.value else viewer.address("person", done.value),
    )


@campaign_view("GET", "POST", gm_only=True)
def edit_person(request: HttpRequest, viewer: Viewer, person_id: str) -> HttpResponse:
    row = known_person(viewer, person_id)
    form = forms.PersonForm(viewer, posted(request), request.FILES or None, row)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.write_person(intent, person_id=person_id, values=form.cleaned_data),
        title=row.name,
    )


@campaign_view("POST", gm_only=True)
def remove_person(request: HttpRequest, viewer: Viewer, person_id: str) -> HttpResponse:
    done = actions.remove_person(intent_of(request, viewer), person_id=person_id)
    return finished(request, viewer, done, viewer.address("people"))


@campaign_view("POST", gm_only=True)
def open_shop(request: HttpRequest, viewer: Viewer, person_id: str) -> HttpResponse:
    done = actions.open_shop(intent_of(request, viewer), person_id=person_id)
    return finished(request, viewer, done, viewer.address("shop", done.value) if done.value else "")


@campaign_view("GET", "POST", gm_only=True)
def write_tie(request: HttpRequest, viewer: Viewer, person_id: str = "", tie_id: str = "") -> HttpResponse:
    tie = selectors.kept_tie(viewer, tie_id) if tie_id else Tie(person_id=person_id)
    row, form = known_person(viewer, tie.person_id), forms.TieForm(viewer, posted(request), tie)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.write_tie(
            intent, tie_id=tie_id, values=form.columns() | {"person_id": row.pk}
        ),
        title=row.name,
    )


@campaign_view("GET", "POST", gm_only=True)
def give_sheet(request: HttpRequest, viewer: Viewer, person_id: str) -> HttpResponse:
    row = known_person(viewer, person_id)
    form = forms.SheetForm(viewer, posted(request), row)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: staging.give_sheet(intent, person_id=person_id, creature=form.spec() or {}),
        title=row.name,
    )


@campaign_view("GET", "POST", gm_only=True)
def place_person(request: HttpRequest, viewer: Viewer, person_id: str) -> HttpResponse:
    row = known_person(viewer, person_id)
    form = forms.PlaceForm(viewer, posted(request), row)

    def submit(intent: Intent) -> Done[None]:
        scene, side = form.cleaned_data["scene"], form.cleaned_data["side"]
        return staging.place_person(
            intent, person_id=person_id, scene_id=scene, side=side, creature=form.spec()
        )

    return form_dialog(request, viewer, form, submit, title=row.name, button=_("Into the scene"))


@campaign_view("GET", "POST", gm_only=True)
def fight(request: HttpRequest, viewer: Viewer, person_id: str) -> HttpResponse:
    row = known_person(viewer, person_id)
    form = forms.SideForm(viewer, posted(request), row)
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: staging.fight(
            intent, person_id=person_id, side=form.cleaned_data["side"], creature=form.spec()
        ),
        title=row.name,
        button=_("Into the fight"),
        go_to=lambda done: viewer.address("table"),
    )
