"""Who wrote or pressed, where, and so what is to be done."""

from dataclasses import replace
from functools import partial
from typing import Any

from django.conf import settings
from django.db.models import F, Q
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from campaigns.engine import Refusal
from campaigns.models import Membership
from campaigns.selectors.records import TALK
from characters.selectors import kept_figure
from chat.linking.actions import set_blocked
from chat.linking.selectors import seats_of
from chat.models import Account, Button, Channel, Letter
from chat.playing import commands, deeds, joining
from chat.playing.doing import Caller, carry_out
from chat.playing.heard import Heard, answer_in_private, answer_there, split, was_answered
from chat.playing.notes import Answer, Asking, Note, button, in_rows, plain
from chat.playing.prompts import prompts_for

RECENT = 200  # of a person's letters, among which a reply looks for the whisper that it answers
_STOP, _HELP, _CAMPAIGN = ("stop", "unlink"), ("help", "start", "помощь"), ("campaign", "кампания")


def _channel_of(heard: Heard) -> Channel | None:
    """One linked as a whole hears all of its topics that are not linked themselves."""
    here = Channel.objects.filter(Q(thread=heard.thread) | Q(thread=None), chat=heard.chat)
    return here.select_related("seat").order_by(F("thread").asc(nulls_last=True)).first()


def _which_campaign(seats: list[Membership], then: str) -> Note:
    if not seats:
        return plain(_("You are in no campaign yet. Ask the GM for an invitation."))
    buttons = (button(seat.campaign, "campaign", seat_id=seat.pk, then=then) for seat in seats)
    return plain(_("In which campaign?"), in_rows(buttons))


def _whisper_answered(heard: Heard, account: Account) -> Letter | None:
    whispers = account.letters.filter(entry__kind__in=TALK, entry__for_players=False, kind=Letter.Kind.ENTRY)
    recent = whispers.exclude(entry__actor=account.user).select_related("entry").order_by("-pk")[:RECENT]
    return next((each for each in recent if any(sent[1] == heard.replies_to for sent in each.sent)), None)


def _command(heard: Heard, account: Account, channel: Channel | None, word: str, rest: str) -> None:
    seats = list(seats_of(account.user))
    chosen = channel.seat.campaign_id if channel else account.chosen_campaign_id
    seat = next((each for each in seats if each.campaign_id == chosen), None)
    wish: Any = partial(commands.run, word=word, rest=rest)
    if not word and heard.replies_to and (whisper := _whisper_answered(heard, account)) and whisper.entry:
        seat, wish = whisper.seat, partial(deeds.talk, text=rest, to=str(whisper.entry.actor_id))
    if channel and seat is None:
        return _put_off(heard, _("%(name)s, you are not in this campaign.") % {"name": heard.sender_name})
    if word in _CAMPAIGN or (seat is None and len(seats) != 1):
        then = "" if word in _CAMPAIGN else f"/{word} {rest}" if word else rest
        return answer_in_private(heard, account, None, _which_campaign(seats, then))
    try:
        carry_out(Caller(heard, account, seat or seats[0], channel), wish, heard.key)
    except Refusal as refusal:  # its words may hold what only this person knows
        answer_in_private(heard, account, None, plain(refusal.message))
    return None


def _put_off(heard: Heard, text: str) -> None:
    """Once a day in a group, so that a stranger cannot use up its messages."""
    answer_there(heard, text, "" if heard.is_private else f"stranger:{heard.sender}:{timezone.now():%F}")


def _message(heard: Heard, account: Account | None, channel: Channel | None, bot: str) -> None:
    word, addressee, rest = split(heard.text)
    is_known = word in (*_STOP, *_HELP, *_CAMPAIGN) or commands.is_command(word)
    if (
        addressee.lower() not in ("", bot.lower())
        or not (heard.is_private or is_known)
        or was_answered(heard)
    ):
        return
    if word == "start" and rest:
        joining.start(heard, rest)
    elif not heard.is_private and channel is None:
        if addressee:
            _put_off(heard, _("No campaign is linked here. The GM finds the link on the members' page."))
    elif account is None:
        told = _("%(name)s, first link Telegram in your profile on the site.")
        _put_off(heard, told % {"name": heard.sender_name})
    elif word in _STOP:
        joining.stop(heard, account, channel)
    elif word in _HELP:
        answer_there(heard, joining.help_text())
    elif word and not is_known:
        told = _("There is no such command, so nothing was sent.")
        answer_there(heard, f"{told}\n\n{joining.help_text()}")
    else:
        _command(heard, account, channel, word, rest)


def _choose_character(asking: Asking, *, character_id: str, then: str) -> Answer:
    """A GM who picks an NPC for one command goes on narrating."""
    name = kept_figure(asking.viewer, character_id) if character_id else _("Narrator")
    if not (then and asking.viewer.is_gm):
        Account.objects.filter(pk=asking.account.pk).update(chosen_character=character_id)
    asking.account.chosen_character = character_id
    return _run_line(asking, text=then) if then else plain(_("You now play: %(who)s") % {"who": name})


def _run_line(asking: Asking, *, text: str) -> Answer:
    word, _bot, rest = split(text)
    return commands.run(asking, word, rest)


def _choose_campaign(asking: Asking, *, seat_id: int, then: str) -> Answer:
    campaign = asking.viewer.campaign
    Account.objects.filter(pk=asking.account.pk).update(chosen_campaign=campaign)
    told = _("Your commands now go to “%(name)s”.")
    return _run_line(asking, text=then) if then else plain(told % {"name": campaign})


_OWN_DEEDS: dict[str, Any] = {"choose": _choose_character, "campaign": _choose_campaign, "command": _run_line}


def _press(letter: Letter, pressed: Button, asking: Asking) -> Answer:
    standing = (prompt.key for prompt in prompts_for(asking.viewer, asking.account))
    if letter.closed or (letter.awaits and letter.awaits not in standing):
        raise Refusal(_("The moment for that has passed. /turn shows what waits for you now."))
    deed = _OWN_DEEDS.get(pressed["deed"]) or deeds.deed_named(asking, pressed["deed"])
    return deed(asking, **pressed["arguments"])


def _pressed(heard: Heard, account: Account | None) -> str:
    """Only its own reader can press a button: it is looked for among their letters."""
    number, _colon, button_id = heard.pressed.partition(":")
    letter = (
        account.letters.filter(pk=number).first()
        if account and number.isascii() and number.isdigit()
        else None
    )
    pressed = (
        next((b for row in letter.buttons for b in row if b["id"] == button_id), None) if letter else None
    )
    seat_id = letter and pressed and pressed["arguments"].get("seat_id", letter.seat_id)
    seat = seats_of(account.user).filter(pk=seat_id).first() if account and seat_id else None
    if not (account and letter and pressed and seat):
        return _("This button no longer works.")
    caller = Caller(replace(heard, chat=heard.sender), account, seat)
    token = heard.key if pressed["deed"] in deeds.CHANGEABLE else button_id
    try:
        is_new = carry_out(caller, partial(_press, letter, pressed), token)
    except Refusal as refusal:
        return str(refusal.message)
    if pressed["arguments"].get("text") or pressed["arguments"].get("then"):  # what was typed is used once
        Letter.objects.filter(pk=letter.pk).update(closed=True, due=True)
    return "" if is_new else _("That is already done.")


def hear(heard: Heard, bot: str) -> str:
    """`bot` is its own username. For a press, returns what to flash at whoever pressed."""
    account = Account.objects.filter(chat=heard.sender, user__is_active=True).select_related("user").first()
    channel = None if heard.is_private else _channel_of(heard)
    if account and account.blocked and heard.is_private:
        set_blocked(account.chat, False)
    reader = account or channel
    spoken = heard.language[:2] if heard.language[:2] in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
    with translation.override(reader.language if reader else spoken):
        if heard.pressed:
            return _pressed(heard, account)
        _message(heard, account, channel, bot)
    return ""
