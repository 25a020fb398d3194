"""Deciding which chats hear of an entry, and what waits for each linked person."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from itertools import groupby

from django.db import Error, transaction
from django.db.models import Q
from django.http import Http404
from django.utils import timezone

from campaigns.engine.lines import Audience
from campaigns.engine.veils import QUOTING, unveiled
from campaigns.models import Campaign, Entry, Membership
from campaigns.models.ids import new_id
from campaigns.selectors.entry_views import POST, STEPS
from campaigns.selectors.journal_filters import STORY_KINDS, fight_kinds
from campaigns.selectors.records import TALK
from campaigns.viewer import GM_ROLES, ROOM
from chat.linking.selectors import channels_of, setup
from chat.models import DISCORD, Account, Channel, Happening, Letter
from chat.outbox.actions import WARNING, post, to_account, to_channel
from chat.playing.prompts import Prompt, prompts_for
from chat.viewing import viewing_as
from story.sessions.models import SessionDate, minute_of
from story.showing.models import Showing

BATCH = 200
ENTRY, SHOWN, PROMPT = Letter.Kind.ENTRY, Letter.Kind.SHOWN, Letter.Kind.PROMPT
_ALSO_RESULTS = ("characters.ask_roll", "sessions.schedule", "sessions.cancel")

logger = logging.getLogger("django.prival")


def entry_key(entry_id: str) -> str:
    return f"entry:{entry_id}"


def _sort_of(entry: Entry) -> str:
    """The name of a channel's choice. Only what the channel may read decides it."""
    if entry.kind in ("campaigns.say", POST):
        return "posts" if entry.kind == POST else "talk"
    public = [line for line in unveiled(entry.lines) if Audience.of([line]).includes(ROOM, False)]
    told = entry.kind in (*STORY_KINDS, *_ALSO_RESULTS, *fight_kinds()) and entry.kind not in STEPS
    is_felt = any(line["dice"] or line["tone"] == "bad" for line in public)
    return "results" if told or is_felt else "bookkeeping"


def _is_for(account: Account, seat: Membership, entry: Entry) -> bool:
    if not Audience.of(unveiled(entry.lines)).includes(seat.user_id, seat.role in GM_ROLES):
        return False
    if entry.actor_id == seat.user_id:
        return entry.kind == WARNING or (account.requests and bool((entry.call or {}).get("approved")))
    if entry.kind == "campaigns.decline":
        return account.requests and seat.role not in GM_ROLES
    return account.whispers and entry.kind in TALK and not entry.for_players


class _Chats:
    """The chats of one campaign."""

    def __init__(self, campaign: Campaign) -> None:
        has_bot = bool(setup().token)
        self.channels = [each for each in channels_of(campaign) if has_bot or each.chat.startswith(DISCORD)]
        seats = campaign.memberships.filter(user__telegram__blocked=False) if has_bot else None
        linked = () if seats is None else seats.select_related("user__telegram", "campaign")
        self.people = [(seat.user.telegram, seat) for seat in linked]

    def letters_about(self, entry: Entry, revised: list[str]) -> Iterator[Letter]:
        """An undo or a correction goes wherever what it took back has gone, as does the new version."""
        earlier = Letter.objects.filter(entry__in=revised if entry.kind in QUOTING else (), kind=ENTRY)
        had = set(earlier.values_list("chat", flat=True))
        ids = [*(entry.swaps["replaced"][1:] if entry.swaps else ()), entry.pk]
        sort, is_public = _sort_of(entry), entry.for_players or entry.for_room
        for channel in self.channels:
            if channel.chat in had or (is_public and _wants(channel, entry, sort)):
                yield from (to_channel(channel, ENTRY, entry_key(key), entry_id=key) for key in ids)
        shown_to = set(Showing.objects.filter(entry=entry).values_list("user_id", flat=True))
        for account, seat in self.people:
            if account.created > entry.created:
                continue
            if account.chat in had or _is_for(account, seat, entry):
                yield from (to_account(account, seat, ENTRY, entry_key(key), entry_id=key) for key in ids)
            if account.showings and seat.user_id in shown_to:
                yield to_account(account, seat, SHOWN, f"shown:{entry.pk}", entry=entry)


def _wants(channel: Channel, entry: Entry, sort: str) -> bool:
    return getattr(channel, sort) and channel.created <= entry.created and not entry.kind.startswith("chat.")


def _letter_of(prompt: Prompt, account: Account, seat: Membership) -> Letter:
    entries = Entry.objects.filter(campaign=seat.campaign_id)
    quoted = entries.filter(number=prompt.quotes).first() if prompt.quotes else None
    return to_account(account, seat, PROMPT, new_id(), entry=quoted, **prompt.note().contents())


def _prompt(account: Account, seat: Membership) -> None:
    """Prompts follow the game's state and not its entries, so no replay or undo can make a false one."""
    letters = list(Letter.objects.filter(~Q(awaits=""), seat=seat, account=account, closed=False))
    asked = {letter.awaits for letter in letters if letter.kind == PROMPT}
    with viewing_as(seat, account.language) as viewer:
        standing = {prompt.key: prompt for prompt in prompts_for(viewer, account)}
        wanted = {
            key for key, prompt in standing.items() if prompt.wanted and getattr(account, prompt.choice)
        }
        new = [_letter_of(prompt, account, seat) for key, prompt in standing.items() if key in wanted - asked]
    over = [letter.pk for letter in letters if letter.awaits not in standing]
    if over or new:
        with transaction.atomic():
            Letter.objects.filter(pk__in=over).update(closed=True, due=True)
            post(new)


def _prompt_all(people: list[tuple[Account, Membership]]) -> None:
    for account, seat in people:
        try:
            with suppress(Http404):
                _prompt(account, seat)
        except Error:
            raise
        except Exception:  # one sheet that cannot be read must not stop every chat
            logger.exception("Could not work out what waits for %s", seat)


def sort() -> None:
    """Only one thread of the whole site calls it."""
    while waiting := list(Happening.objects.select_related("entry", "campaign").order_by("pk")[:BATCH]):
        waiting.sort(key=lambda each: each.campaign_id)
        for campaign, run in groupby(waiting, lambda each: each.campaign):
            chats, happenings = _Chats(campaign), list(run)
            for each in happenings:
                if each.entry:
                    post(chats.letters_about(each.entry, each.revised))
                if each.revised:
                    stale = Letter.objects.filter(entry__in=each.revised)
                    Letter.objects.filter(pk__in=stale.values("carrier")).update(due=True)
                    stale.filter(carrier=None).update(due=True)
            _prompt_all(chats.people)
            # Last, and with no transaction to make the table wait: sorting twice changes nothing.
            Happening.objects.filter(pk__in=[each.pk for each in happenings]).delete()


def remind() -> None:
    """A game draws near with nothing happening in its journal."""
    now, day = minute_of(timezone.now()), timedelta(days=1) // timedelta(minutes=1)
    near = SessionDate.objects.filter(minute__range=(now - day, now + day), cancelled=False)
    for campaign in Campaign.objects.filter(pk__in=near.values("session__campaign")):
        _prompt_all(_Chats(campaign).people)
