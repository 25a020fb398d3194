"""Awards, the level-up screen, granted perks and unknown skills."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, form_dialog, posted
from characters.zone.actions import growth, perks
from characters.zone.forms.growth import AwardForm, GrantForm, LevelUpForm, UnknownSkillsForm
from characters.zone.growth import level_up_context
from characters.zone.selectors import zone_figure
from rules.zone.terms import Skill


@campaign_view("GET", "POST", gm_only=True)
def award(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = AwardForm(viewer, posted(request), request.GET.get("to", ""))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: growth.award_deed(
            intent,
            character_ids=sorted(set(form.cleaned_data["who"])),
            xp=form.cleaned_data["xp"] or 0,
            reputation=form.cleaned_data["reputation"] or 0,
            deed=form.cleaned_data["deed"],
            note=form.cleaned_data["note"],
        ),
        title=_("Experience and reputation"),
        button=_("Award"),
    )


@campaign_view("GET", "POST")
def level_up(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    viewer.require_player()
    figure = zone_figure(viewer, character_id)
    sheet = viewer.address("sheet", character_id)
    if not figure.level_ups_owed:
        return redirect(sheet)
    level = str(figure.sheet.level_taken + 1)
    if request.POST.get("level", level) != level:
        messages.error(request, _("This level is already taken, or not yet reached."))
        return redirect(request.path)
    context = level_up_context(viewer, figure)
    form = LevelUpForm(posted(request), figure, has_choice=bool(context["open_perks"]))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: growth.level_up(
            intent,
            character_id=character_id,
            level=form.cleaned_data["level"],
            points=form.points(),
            perk=form.cleaned_data["perk"],
        ),
        title=figure.character.name,
        template="zone/growth/level_up.html",
        context=context,
        go_to=lambda done: request.path if figure.level_ups_owed > 1 else sheet,
    )


@campaign_view("GET", "POST", gm_only=True)
def grant(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    form = GrantForm(posted(request), zone_figure(viewer, character_id))

    def submit(intent: Intent) -> Done[None]:
        kind, key = form.cleaned_data["gift"].split(":", 1)
        return perks.grant(intent, character_id=character_id, kind=kind, key=key)

    return form_dialog(request, viewer, form, submit, title=_("Grant a perk or trait"), button=_("Grant"))


@campaign_view("GET", "POST", gm_only=True)
def unknown_skills(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    known = zone_figure(viewer, character_id).sheet.skills
    form = UnknownSkillsForm(posted(request), initial={"unknown": [s.value for s in Skill if s not in known]})
    intro = _("A ticked skill shows as “?”, rolls at −1 and takes no points. Untick it to reveal its value.")
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: growth.mark_skills(
            intent, character_id=character_id, unknown=form.cleaned_data["unknown"]
        ),
        title=_("Skills not yet known"),
        context={"intro": intro},
    )
