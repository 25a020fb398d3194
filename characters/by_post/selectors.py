"""Whom a viewer may speak as, and which rolls wait for them."""

from collections.abc import Iterator

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy

from campaigns.memory import remembered_as_is
from campaigns.selectors.waiting import Waiting
from campaigns.viewer import Viewer
from campaigns.words import Text, listed, signed
from characters.by_post.causes import CAUSES
from characters.game import game_of
from characters.models import Character, RollCall, Status
from characters.selectors import IN_PLAY, kept_by, leftovers, odds_of_check
from inventory.selectors import own_items


def voices_of(viewer: Viewer) -> QuerySet[Character]:
    """The foes of earlier fights come last."""
    voices = kept_by(viewer).filter(status__in=IN_PLAY).alias(left_over=Q(pk__in=leftovers(viewer)))
    return voices.order_by("left_over", "-is_npc", "name", "tag")


def calls_for(viewer: Viewer) -> QuerySet[RollCall]:
    calls = RollCall.objects.filter(character__in=kept_by(viewer)).select_related("character")
    return calls.order_by("number", "character__name") if viewer.plays else calls.none()


def what_is_asked(viewer: Viewer, call: RollCall) -> Text:
    game, parts = game_of(viewer).figure, list[object]()
    parts.append(game.checks()[call.check_key] if call.check_key else call.expression)
    if call.difficulty:
        parts.append(game.difficulties(viewer.settings)[call.difficulty])
    if call.situation:
        parts.append(signed(call.situation))
    return listed([*filter(None, (cause.of(viewer, call) for cause in CAUSES)), listed(parts)], " ")


@remembered_as_is
def _asked(viewer: Viewer) -> list[tuple[RollCall, str]]:
    return [(call, str(what_is_asked(viewer, call))) for call in calls_for(viewer)]


def open_calls(viewer: Viewer) -> list[tuple[RollCall, str, str]]:
    """Each with what it asks, and its chance where the viewer may know one."""

    def odds(call: RollCall) -> str:
        return odds_of_check(viewer, call.character_id, call.check_key, call.difficulty, call.situation)

    return [(call, what, odds(call) if call.check_key else "") for call, what in _asked(viewer)]


def waiting(viewer: Viewer) -> Iterator[Waiting]:
    for call in calls_for(viewer).filter(character__owner=viewer.user):
        values = {"who": call.character, "what": what_is_asked(viewer, call)}
        yield Waiting("cube", _("A roll is asked for: %(who)s — %(what)s") % values, "journal")
    if viewer.is_gm:
        for character in kept_by(viewer).filter(status=Status.SUBMITTED):
            yield Waiting("identification", _("A character to approve: %(who)s") % {"who": character})
        if count := own_items(viewer).filter(approved=False).count():
            text = ngettext_lazy("%(count)s item to approve", "%(count)s items to approve", count)
            yield Waiting("wrench-screwdriver", text % {"count": count})
