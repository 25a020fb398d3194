"""Showing a thing, and taking it off the TV."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, GM, Act, Audience, Refusal, action, gm_and
from campaigns.selectors.members import members_for
from campaigns.viewer import GM_ROLES
from campaigns.words import listed, phrase
from story.showing.kinds import kind_named
from story.showing.models import Showing


def show(
    act: Act, kind: str, key: str, to: Audience = EVERYONE, *, told: bool = False, to_author: bool = False
) -> None:
    """Within any action. `told` is for one that has itself named the thing to these readers.

    Its author has seen the thing already, unless it is `to_author` too, as a find is.
    """
    name = kind_named(kind).reveal(act, key, to)
    members = [
        member
        for member in members_for(act.viewer)
        if member.role not in GM_ROLES and to.includes(member.user_id, is_gm=False)
    ]
    screens = [member.user_id for member in members if to_author or member.user_id != act.author.pk]
    for user_id in (*screens, None) if to.players else screens:
        Showing.objects.create(
            campaign=act.campaign, entry_id=act.entry.pk, user_id=user_id, kind=kind, key=key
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
