"""Offering a character, and taking one."""

from collections.abc import Callable

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.memory import rows_of
from campaigns.registry import Registry
from campaigns.words import phrase
from characters import turns
from characters.models import Character, Status
from characters.selectors import kept_figure

# For the scenes, where a character stands only while it is in the party.
OFFERED, TAKEN = Registry[Callable[[Act, Character], None]](), Registry[Callable[[Act, Character], None]]()


@action("characters.offer", gm_only=True)
def offer(act: Act, *, character_id: str, hidden: bool = False) -> None:
    """One of the GM's own leaves the party to wait for a player. `hidden` takes the offer back."""
    character = kept_figure(act.viewer, character_id).character
    if character.is_npc or character.owner_id or character.status not in (Status.ACTIVE, Status.READY):
        raise Refusal(_("Only a living character without a player can be offered."))
    if turns.current().is_fighting(character):
        raise Refusal(_("Take this character out of the fight first."))
    character.status, character.hidden = Status.READY, hidden
    character.save()
    for follow in OFFERED:
        follow(act, character)
    text = _("No longer on offer: %(who)s") if hidden else _("Any player may take: %(who)s")
    act.say(phrase(text, who=character), GM)
    act.show_changes()


@action("characters.take_ready")
def take(act: Act, *, character_id: str) -> None:
    """Of two who ask for the same one, the campaign's lock lets the first have it."""
    character = rows_of(Character, campaign_id=act.campaign.pk).first(id=character_id)
    if character is None or character.is_npc or (character.hidden and not act.viewer.is_gm):
        raise Http404
    if character.status != Status.READY:
        if not character.in_play:
            raise Http404
        if character.owner_id == act.author.pk:
            raise Refusal(_("This character is already yours."))
        raise Refusal(_("Someone has just taken this character. Choose another."))
    character.status, character.hidden = Status.ACTIVE, False
    character.owner = None if act.viewer.is_gm else act.author
    character.save()
    act.say(phrase(_("%(who)s joins the party"), who=character), tone="good")
    for follow in TAKEN:
        follow(act, character)
