"""A person's choices, a campaign's channels, and the bot in admin."""

import re
from datetime import timedelta

from django.conf import settings
from django.contrib import admin, messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from campaigns.engine import Intent
from campaigns.engine.perform import Done
from campaigns.models import User
from campaigns.viewer import Viewer
from campaigns.views.base import INVALID, campaign_view, finished, form_dialog, posted
from campaigns.views.site import account_view, form_page
from chat.linking import actions, selectors
from chat.linking.forms import AccountForm, ChannelForm, ProxyForm, TokenForm, WebhookForm
from chat.models import Account, Bot, Channel, Letter
from chat.outbox.actions import greet

SILENCE = timedelta(minutes=3)  # a working bot notes a poll every minute


@account_view("GET", "POST")
def account_choices(request: HttpRequest, user: User) -> HttpResponse:
    def submit() -> HttpResponse:
        actions.choose_for_account(user, **form.cleaned_data)
        messages.success(request, _("Your choices are saved."))
        return redirect("profile")

    account = selectors.account_of(user)
    if account is None:
        return redirect("profile")
    form = AccountForm(posted(request), instance=account)
    return form_page(request, form, submit, title=_("What the bot sends me"), button=_("Save"))


@account_view("POST")
def unlink_account(request: HttpRequest, user: User) -> HttpResponse:
    actions.unlink_account(user)
    messages.success(request, _("Telegram is unlinked."))
    return redirect("profile")


@campaign_view("GET", "POST", gm_only=True)
def add_webhook(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    @transaction.atomic
    def submit(intent: Intent) -> Done[None]:
        where, title = form.cleaned_data["webhook"], form.cleaned_data["title"]
        channel, done = actions.link_channel(
            viewer, title=title, language=translation.get_language(), **where
        )
        greet(channel, done.entry.pk)
        return done

    form = WebhookForm(posted(request))
    intro = _("The channel gets only what a spectator may see, and nobody is ever mentioned.")
    return form_dialog(
        request, viewer, form, submit, title=_("Link a Discord channel"), context={"intro": intro}
    )


@campaign_view("GET", "POST", gm_only=True)
def channel_choices(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    key = request.GET.get("channel", "")
    form = ChannelForm(posted(request), instance=selectors.managed_channel(viewer, key))
    return form_dialog(
        request,
        viewer,
        form,
        lambda intent: actions.choose_for_channel(viewer, key=key, **form.cleaned_data),
        title=str(form.instance),
        context={"intro": _("Whatever you tick, it gets only what a spectator may see.")},
    )


@campaign_view("POST", gm_only=True)
def unlink_channel(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return finished(request, viewer, actions.unlink_channel(viewer, key=request.GET.get("channel", "")))


def _state(setup: selectors.Setup, bot: Bot) -> str:
    if not setup.token:
        return _("Off: there is no token.")
    if bot.failing:
        return _("Not working: see the last error. It keeps trying.")
    if bot.heard is None or not setup.username:
        return _("Connecting. Reload this page in a few seconds.")
    return _("Working.") if timezone.now() - bot.heard < SILENCE else _("Telegram has not answered lately.")


def _advice(bot: Bot) -> str:
    return {
        "401": _("Telegram does not know this token. Take it from BotFather again."),
        "409": _(
            "Another program is using this token, such as a second copy of this site. Stop one of them."
        ),
    }.get(bot.error[:3], _("If Telegram is blocked here, name a proxy below."))


def bot_page(request: HttpRequest) -> HttpResponse:
    if not (isinstance(request.user, User) and request.user.is_superuser):
        raise Http404
    forms = {
        name: form(request.POST if name in request.POST else None)
        for name, form in (("token", TokenForm), ("proxy", ProxyForm))
    }
    for name, form in forms.items():
        if request.POST.get("remove") == name or form.is_valid():
            actions.set_up_bot(**{name: form.cleaned_data[name] if form.is_bound else ""})
            return redirect("chat-bot")
    setup, bot = selectors.setup(), Bot.objects.defer("token", "proxy").first() or Bot()
    context = {
        **admin.site.each_context(request),
        "title": _("Telegram and Discord"),
        "forms": forms,
        "state": _state(setup, bot),
        "bot": bot,
        "advice": bot.failing and _advice(bot),
        "username": setup.username,
        "has_token": bool(setup.token),
        "token_is_fixed": bool(settings.TELEGRAM_TOKEN),
        "proxy": re.sub("//.*@", "//…@", setup.proxy),
        "people": Account.objects.count(),
        "channels": Channel.objects.count(),
        "waiting": Letter.objects.filter(due=True).count(),
    }
    status = INVALID if any(form.is_bound for form in forms.values()) else 200
    return render(request, "admin/chat_bot.html", context, status=status, using="django")
