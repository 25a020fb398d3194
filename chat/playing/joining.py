"""/start, /stop and /help."""

from django.db import transaction
from django.http import Http404
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from campaigns.engine import Refusal
from campaigns.models import Membership
from chat.linking import actions
from chat.linking.codes import OWN, Claim, claim_in
from chat.linking.selectors import seats_of
from chat.models import Account, Channel
from chat.outbox.actions import greet
from chat.playing.heard import MENU, Heard, answer_there
from chat.viewing import viewing_as


def help_text() -> str:
    return "\n".join(f"/{name} — {about}" for name, about in MENU.items())


def _link_person(heard: Heard, claim: Claim) -> None:
    if not heard.is_private:  # and now it is spent, since the whole group has seen it
        raise Refusal(
            _("That link was for a private chat. Take a new one from your profile, and keep it to yourself.")
        )
    actions.link_account(claim, chat=heard.chat, title=heard.sender_name)
    told = _("Linked to %(name)s. Choose what I send you, and your quiet hours, in your profile on the site.")
    answer_there(heard, f"{told % {'name': claim.user}}\n\n{help_text()}")


def _link_group(heard: Heard, claim: Claim) -> None:
    try:
        with viewing_as(seats_of(claim.user).get(campaign_id=claim.purpose), claim.language) as viewer:
            where = {"chat": heard.chat, "title": heard.title, "language": claim.language}
            channel, _done = actions.link_channel(viewer, thread=heard.thread, **where)
    except (Http404, Membership.DoesNotExist):
        raise Refusal(_("Only the campaign's GM can link a group.")) from None
    greet(channel, heard.key)


@transaction.atomic
def start(heard: Heard, code: str) -> None:
    claim = claim_in(code)
    if claim is None:
        told = _("This link has been used or has expired. Reload the page on the site for a new one.")
        # Once a minute in a group, so that a stranger cannot use up its messages.
        answer_there(heard, told, "" if heard.is_private else f"link:{heard.sender}:{timezone.now():%F %R}")
    elif claim.purpose != OWN and heard.is_private:
        answer_there(heard, _("That link is for a group. Open it again and choose one."))
    else:
        actions.use_up(claim)
        with translation.override(claim.language):
            try:
                (_link_person if claim.purpose == OWN else _link_group)(heard, claim)
            except Refusal as refusal:
                answer_there(heard, refusal.message)


@transaction.atomic
def stop(heard: Heard, account: Account, channel: Channel | None) -> None:
    if channel is None:
        actions.unlink_account(account.user)
        return answer_there(heard, _("Telegram is unlinked."))
    try:
        with viewing_as(
            seats_of(account.user).get(campaign_id=channel.seat.campaign_id), channel.language
        ) as viewer:
            actions.unlink_channel(viewer, key=str(channel.pk))
    except (Http404, Membership.DoesNotExist):
        return answer_there(heard, _("Only the campaign's GM can unlink a group."))
    return answer_there(heard, _("This chat is unlinked."))
