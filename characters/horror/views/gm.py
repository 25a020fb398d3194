"""The GM's dialogs."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_data, form_dialog, posted
from campaigns.words import Text, listed
from characters.horror.actions import aid, growth, mind
from characters.horror.forms.gm import AwardForm, HurtForm, NewTraumaForm, PartyForm, ShockForm, TraumaForm
from characters.horror.forms.play import PickForm, cards_of
from characters.horror.models import HorrorAbility, HorrorSymptom, HorrorTraumaKind
from characters.horror.selectors import ABILITY, SYMPTOM, horror_figure, traumas_of


def _for_several(
    form_class: type[PartyForm], run: Callable[..., Done[Any]], title: Text
) -> Callable[..., HttpResponse]:
    @campaign_view("GET", "POST", gm_only=True)
    def view(request: HttpRequest, viewer: Viewer) -> HttpResponse:
        form = form_class(viewer, form_data(request), request.GET)
        return form_dialog(
            request,
            viewer,
            form,
            lambda intent: run(intent, **form.arguments()),
            title=title,
            button=_("Apply"),
        )

    return view


shock = _for_several(ShockForm, mind.shock, _("Shock or comfort"))
hurt = _for_several(HurtForm, aid.hurt, _("Taking a hit"))
award = _for_several(AwardForm, growth.award, _("Sanity skills"))


def _pick(
    request: HttpRequest, viewer: Viewer, form: PickForm, run: Callable[..., Done[Any]], title: Text
) -> HttpResponse:
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: run(intent, **form.cleaned_data),
        title=title,
        template="horror/pick.html",
    )


@campaign_view("GET", "POST", gm_only=True)
def symptom(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    figure, form = horror_figure(viewer, character_id), PickForm(posted(request))
    rows, stage = HorrorSymptom.objects.order_by("stage", "folded"), figure.stage(for_gm=True)
    form.offer(
        (_("For this stage"), cards_of(rows.filter(stage__lte=stage), figure, SYMPTOM)),
        (_("For later stages"), cards_of(rows.filter(stage__gt=stage), figure, SYMPTOM)),
    )
    run = partial(mind.give_symptom, character_id=character_id)
    return _pick(request, viewer, form, run, listed([figure, _("Symptom")], ": "))


@campaign_view("GET", "POST", gm_only=True)
def ability(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    figure, form = horror_figure(viewer, character_id), PickForm(posted(request))
    form.offer(("", cards_of(HorrorAbility.objects.all(), figure, ABILITY)))
    run = partial(growth.grant_ability, character_id=character_id)
    return _pick(request, viewer, form, run, listed([figure, _("Abilities")], ": "))


@campaign_view("GET", "POST", gm_only=True)
def new_trauma(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    figure, form = horror_figure(viewer, character_id), NewTraumaForm(posted(request))
    form.offer(("", cards_of(HorrorTraumaKind.objects.all(), figure)))
    run = partial(mind.give_trauma, character_id=character_id)
    return _pick(request, viewer, form, run, listed([figure, _("Trauma")], ": "))


@campaign_view("GET", "POST", gm_only=True)
def trauma(request: HttpRequest, viewer: Viewer, character_id: str, trauma_id: str) -> HttpResponse:
    figure = horror_figure(viewer, character_id)
    found = next((trauma for trauma in traumas_of(viewer, figure) if trauma.pk == trauma_id), None)
    if found is None:
        raise Http404
    form = TraumaForm(posted(request), initial={"cause": found.cause, "key": found.spec.get("key")})
    form.offer(("", cards_of(HorrorTraumaKind.objects.all(), figure)))
    run = partial(mind.name_trauma, character_id=character_id, trauma_id=trauma_id)
    return _pick(request, viewer, form, run, listed([figure, _("Trauma")], ": "))
