"""Characters coming, going and changing hands."""

from collections.abc import Callable
from typing import Any

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.models import Role, User
from campaigns.registry import Registry
from campaigns.words import phrase
from characters import veterans
from characters.actions.health import tell_health
from characters.actions.vitals import set_health
from characters.figure import Figure
from characters.game import game_of
from characters.models import Character, Status
from characters.selectors import kept_figure
from inventory.models import Container

NEW_NPCS = Registry[Callable[[Act, Character], None]]()  # with a name of their own, made by the GM's hand


def new_character(act: Act, **values: Any) -> Character:
    container = Container.objects.create(campaign=act.campaign)
    return Character.objects.create(campaign=act.campaign, container=container, **values)


def playing_member(act: Act, user_id: int | None) -> User | None:
    if user_id is None:
        return None
    member = act.campaign.memberships.exclude(role=Role.SPECTATOR).filter(user_id=user_id).first()
    if member is None:
        raise Refusal(_("That person does not play in this campaign."), "owner")
    return member.user


def entered(act: Act, name: str, owner_id: int | None, *, npc: bool) -> Character:
    """By the GM's hand. An NPC is unknown to the players until they meet."""
    return new_character(act, name=name, owner=playing_member(act, owner_id), is_npc=npc, hidden=npc)


def announce(act: Act, character: Character) -> None:
    if not character.is_npc:
        act.say(phrase(_("%(who)s joins the party"), who=character), tone="good")
        return
    act.say(phrase(_("%(who)s is an NPC, apart from the party"), who=character), character.witnesses)
    for follow in NEW_NPCS:
        follow(act, character)


@action("characters.approve", gm_only=True)
def approve(act: Act, *, character_id: str) -> None:
    character = kept_figure(act.viewer, character_id).character
    if character.status != Status.SUBMITTED:
        raise Refusal(_("This character is not waiting for approval."))
    character.status = Status.ACTIVE
    character.save()
    act.say(phrase(_("%(who)s joins the party"), who=character), tone="good")


@action("characters.send_back")
def send_back(act: Act, *, character_id: str) -> None:
    """Reopen a submitted draft. Its rolls stay."""
    figure = kept_figure(act.viewer, character_id)
    character = figure.character
    if character.status != Status.SUBMITTED:
        raise Refusal(_("This character is not waiting for approval."))
    veterans.close_creation(figure)
    character.status = Status.DRAFT
    character.save()
    act.say(phrase(_("%(who)s is a draft again"), who=character), character.keepers)


@action("characters.hand_over")
def hand_over(act: Act, *, character_id: str, owner_id: int | None, npc: bool | None = None) -> None:
    """With `npc`, the GM also takes it out of the party, or into it."""
    character = kept_figure(act.viewer, character_id).character
    before = character.witnesses
    character.owner = playing_member(act, owner_id)
    if character.status == Status.READY:
        character.status, character.hidden = Status.ACTIVE, False
    if moves := npc is not None and npc != character.is_npc:
        if not (act.viewer.is_gm and character.in_play):
            raise Refusal(_("Only a character who is in play can join or leave the party."), "role")
        character.is_npc, character.hidden = bool(npc), False
    character.save()
    if moves:
        announce(act, character)
    text = phrase(_("%(who)s is now played by: %(player)s"), who=character, player=character.owner or _("GM"))
    act.say(text, before | character.witnesses)


@action("characters.delete")
def delete(act: Act, *, character_id: str) -> None:
    """A player may give up a draft; anything else is for the GM."""
    character = kept_figure(act.viewer, character_id).character
    if character.in_play and not act.viewer.is_gm:
        raise Http404
    act.say(phrase(_("%(who)s is removed from the campaign"), who=character), character.witnesses)
    character.container.delete()


@action("characters.confirm_death", gm_only=True)
def confirm_death(act: Act, *, character_id: str) -> None:
    figure = kept_figure(act.viewer, character_id)
    if figure.character.status != Status.ACTIVE:
        raise Refusal(_("This character is not among the living."))
    if not figure.is_doomed:
        act.object(phrase(_("%(who)s was not dying."), who=figure))
    die(act, figure)


def die(act: Act, figure: Figure) -> None:
    act.relies_on(figure.vitals)
    figure.character.status = Status.DEAD
    figure.character.save()
    act.say(phrase(_("%(who)s dies"), who=figure), figure.character.witnesses, tone="bad")
    game_of(act.viewer).on_death(act, figure)


@action("characters.revive", gm_only=True)
def revive(act: Act, *, character_id: str) -> None:
    figure = kept_figure(act.viewer, character_id)
    if not figure.character.is_dead:
        raise Refusal(_("This character is not dead."))
    figure.character.status = Status.ACTIVE
    figure.character.save()
    act.say(phrase(_("The GM brings %(who)s back"), who=figure), figure.character.witnesses, tone="good")
    before = figure.health
    set_health(figure, max(before, 1))
    tell_health(act, figure, before)
