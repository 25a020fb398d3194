"""Stacks coming apart and together, and things and money changing hands."""

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.viewer import Viewer
from campaigns.words import Text, counted, phrase
from characters import turns
from characters.actions.access import item_of, take_action, to_change
from characters.actions.vitals import refresh
from characters.figure import Figure
from characters.game import game_of
from characters.models import Character, Status
from characters.money import money_of, sum_of
from characters.selectors import figures
from inventory.actions import checked_quantity, move, shared_container, split
from inventory.models import Container, Item
from inventory.selectors import alike


def recipients(viewer: Viewer, giver_id: str) -> QuerySet[Character]:
    return turns.current().at_hand(viewer).filter(status=Status.ACTIVE).exclude(pk=giver_id)


def add_money(act: Act, figure: Figure, amount: int) -> None:
    """A negative amount is paid out."""
    field = game_of(act.viewer).sheet_fields(act.viewer, figure)[figure.money_field]
    money = money_of(act.viewer, figure)
    if money + amount < 0:
        raise Refusal(phrase(_("Not enough money: there is %(money)s."), money=money), "amount")
    if field.limits and money + amount > field.limits[1]:
        raise Refusal(phrase(_("%(who)s cannot hold that much money."), who=figure), "amount")
    field.write(figure, money + amount)


def _recipient(act: Act, giver: Figure, target_id: str) -> Figure:
    for figure in figures(act.viewer, recipients(act.viewer, giver.pk).filter(pk=target_id)):
        return figure
    raise Refusal(_("That target is no longer here."), "to")


def _loose_item(figure: Figure, item_id: str) -> Item:
    item = item_of(figure, item_id)
    if item.natural:
        raise Refusal(_("It is a part of the body."))
    return item


def _tell_gift(act: Act, giver: Figure, taker: Figure, what: Text) -> None:
    both = giver.character.witnesses & taker.character.witnesses
    act.say(phrase("%(who)s → %(whom)s: %(what)s", who=giver, whom=taker, what=what), both)
    take_action(act, giver)
    act.show_changes()


@action("characters.give_item")
def give_item(
    act: Act, *, character_id: str, item_id: str, target_id: str, quantity: int | None = None
) -> None:
    giver = to_change(act, character_id)
    item, taker = _loose_item(giver, item_id), _recipient(act, giver, target_id)
    quantity = checked_quantity(item.quantity, quantity)
    _tell_gift(act, giver, taker, counted(item.name, quantity))
    move(item, taker.character.container, quantity)
    refresh(giver)
    refresh(taker)


@action("characters.give_money")
def give_money(act: Act, *, character_id: str, target_id: str, amount: int) -> None:
    giver = to_change(act, character_id)
    taker = _recipient(act, giver, target_id)
    if amount < 1:
        raise Refusal(_("Give at least 1."), "amount")
    add_money(act, giver, -amount)
    add_money(act, taker, amount)
    _tell_gift(act, giver, taker, sum_of(amount))


@action("characters.stash_item")
def stash_item(act: Act, *, character_id: str, item_id: str, quantity: int | None = None) -> None:
    figure = to_change(act, character_id)
    item = _loose_item(figure, item_id)
    quantity = checked_quantity(item.quantity, quantity)
    told = _("%(who)s puts in the party's stash: %(what)s")
    act.say(phrase(told, who=figure, what=counted(item.name, quantity)), figure.character.witnesses)
    take_action(act, figure)
    move(item, shared_container(act.campaign, Container.Kind.STASH), quantity)
    refresh(figure)
    act.show_changes()


@action("characters.split_stack")
def split_stack(act: Act, *, character_id: str, item_id: str, quantity: int | None) -> None:
    figure = to_change(act, character_id)
    item = item_of(figure, item_id)
    quantity = checked_quantity(item.quantity, quantity)
    if quantity == item.quantity:
        raise Refusal(_("That is the whole stack. Set fewer apart."), "quantity")
    split(item, quantity)
    refresh(figure)
    told = _("%(who)s sets apart: %(what)s")
    act.say(phrase(told, who=figure, what=counted(item.name, quantity)), figure.character.keepers)


@action("characters.merge_stacks")
def merge_stacks(act: Act, *, character_id: str, item_id: str) -> None:
    figure = to_change(act, character_id)
    item = item_of(figure, item_id)
    others = alike(item, figure.items, act.campaign.system)
    if not others:
        raise Refusal(_("There is no other stack like it."))
    for other in others:
        item.quantity += other.quantity
        other.delete()
    item.save()
    refresh(figure)
    told = _("%(who)s puts together: %(what)s")
    act.say(phrase(told, who=figure, what=counted(item.name, item.quantity)), figure.character.keepers)
