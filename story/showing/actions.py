"""Showing a thing, taking it off the TV, and closing it."""

from collections.abc import Callable

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, GM, Act, Audience, Refusal, action, gm_and
from campaigns.models.tracked import Recorder
from campaigns.selectors.journal import entry_for
from campaigns.selectors.members import members_for
from campaigns.selectors.records import WITHDRAWAL
from campaigns.viewer import GM_ROLES, Viewer
from campaigns.words import listed, phrase
from story.showing.hearing import INTRODUCTIONS, SPOKEN
from story.showing.kinds import kind_named
from story.showing.models import Attention, Showing
from story.showing.selectors import BACK_TO_PLAY, on_tv

_NEWSWORTHY = frozenset({*SPOKEN, *INTRODUCTIONS, WITHDRAWAL, "campaigns.put_back"})


def show(
    act: Act, kind: str, key: str, to: Audience = EVERYONE, *, told: bool = False, to_author: bool = False
) -> None:
    """Within any action. `told` is for one that has itself named the thing to these readers.

    Its author has seen the thing already, unless it is `to_author` too, as a find is.
    """
    showable = kind_named(kind)
    name = showable.reveal(act, key, to)
    key, picture = showable.kept(act, key)
    members = [
        member
        for member in members_for(act.viewer)
        if member.role not in GM_ROLES and to.includes(member.user_id, is_gm=False)
    ]
    screens = [member.user_id for member in members if to_author or member.user_id != act.author.pk]
    for user_id in (*screens, None) if to.players else screens:
        Showing.objects.create(
            campaign=act.campaign, entry_id=act.entry.pk, user_id=user_id, kind=kind, key=key, picture=picture
        )
    if told:
        return
    link = f"shown/{act.entry.pk}/"
    if to.players:
        act.say(phrase(_("Shown to everyone: %(what)s"), what=name), tone="good", link=link)
    else:
        act.say(phrase(_("Shown in private: %(what)s"), what=name), to | GM, tone="good", link=link)
        act.say(phrase(_("Who sees it: %(who)s"), who=listed([str(each.user) for each in members])), GM)


def _audience(act: Act, user_ids: list[int] | None) -> Audience:
    if user_ids is None:
        return EVERYONE
    if not user_ids or not set(user_ids) <= {member.user_id for member in members_for(act.viewer)}:
        raise Refusal(_("That person has left the campaign."), "user_ids")
    return gm_and(*user_ids)


@action("showing.show", gm_only=True, replayed=False)
def show_thing(act: Act, *, kind: str, thing_id: str, user_ids: list[int] | None = None) -> None:
    show(act, kind, thing_id, _audience(act, user_ids))


@action("showing.clear_tv", gm_only=True, replayed=False)
def clear_tv(act: Act) -> None:
    """The players close their own."""
    if not on_tv(act.viewer):
        raise Refusal(_("Nothing is being shown on the TV."))
    Showing.objects.create(campaign=act.campaign, entry_id=act.entry.pk)
    act.say(_("Taken off the TV"), GM)
    act.set_aside("tv")
    act.show_changes()


def _turns_the_tv(written: Recorder) -> bool:
    rows = ((written.before[key], after) for key, after in written.after.items() if key[0] in BACK_TO_PLAY)
    return not all(before and after for before, after in rows)


def watch_screens(act: Act) -> Callable[[], None]:
    """Tells pages to ask for their news: also after an undo, whose lines a chosen player may not read."""

    def look_again() -> None:
        written = act.recorder
        if Showing.topic in written.topics:
            for (model, _key), row in (*written.before.items(), *written.after.items()):
                if row and model == Showing._meta.label_lower and row["user_id"]:
                    act.stirred.add(row["user_id"])
        elif act.entry.kind in _NEWSWORTHY or _turns_the_tv(written):
            written.topics.add(Showing.topic)

    return look_again


def _attention(viewer: Viewer) -> QuerySet[Attention]:
    own, _new = Attention.objects.get_or_create(campaign=viewer.campaign, user=viewer.user)
    return Attention.objects.filter(pk=own.pk)


def mark_seen(viewer: Viewer, *, showing_id: str) -> None:
    """And all before it."""
    own = Showing.objects.filter(campaign=viewer.campaign, user=viewer.user).select_related("entry")
    number = get_object_or_404(own, pk=showing_id).entry.number
    behind = Q(seen_up_to__lt=number) | Q(seen_up_to=number, seen_id__lt=showing_id)
    _attention(viewer).filter(behind).update(seen_up_to=number, seen_id=showing_id)


def mark_heard(viewer: Viewer, *, entry_id: str) -> None:
    number = entry_for(viewer, entry_id).number
    _attention(viewer).filter(heard_up_to__lt=number).update(heard_up_to=number)
