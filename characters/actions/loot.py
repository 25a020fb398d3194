"""The GM editing and revealing loot, and characters taking it."""

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, GM, Act, Refusal, action
from campaigns.words import Text, counted, in_every_language, listed, phrase
from characters.actions.access import to_change
from characters.actions.handing import add_money
from characters.actions.vitals import refresh
from characters.figure import Figure
from characters.models import Character
from characters.money import sum_of
from inventory.actions import check_batch, checked_quantity, move
from inventory.loot import add_find, find_for, loot_for, new_loot, next_position, remove_find
from inventory.models import Carrying, Find, Loot
from inventory.selectors import as_found, rules_for, spec_for


def loot_of(act: Act, loot_id: str) -> Loot:
    return get_object_or_404(loot_for(act.viewer), pk=loot_id)


def find_of(act: Act, find_id: str) -> Find:
    if find := find_for(act.viewer, find_id):
        return find
    raise Refusal(_("Someone has already taken it."))


def in_words(find: Find) -> Text:
    if find.item:
        return counted(find.item.name, find.item.quantity)
    return sum_of(find.money) if find.money else _("GM's choice")


def make_room(act: Act, loot_id: str, find_id: str) -> tuple[Loot, int]:
    """Where a new line goes: in place of a find, which is removed, or at the end of the loot.

    With neither given, it begins new loot.
    """
    if not find_id:
        loot = loot_of(act, loot_id) if loot_id else new_loot(act, _("A find"))
        return loot, next_position(loot)
    find = find_of(act, find_id)
    tell_edit(act, find.loot, phrase(_("without: %(what)s"), what=in_words(find)))
    remove_find(find)
    return find.loot, find.position


def tell_edit(act: Act, loot: Loot, what: Text) -> None:
    act.say(listed([loot, what], " — "), GM)
    if loot.is_open:
        act.show_changes()


def contents(loot: Loot) -> Text:
    finds = [in_words(f) for f in loot.finds.order_by("position", "pk") if f.item or f.money]
    return listed(finds) if finds else _("nothing")


def tell_contents(act: Act, loot: Loot) -> None:
    act.say(listed([loot, contents(loot)], " — "), tone="good")


def pass_guard(act: Act, loot: Loot) -> None:
    loot.guards, loot.tried = loot.guards[1:], []
    loot.save()
    if loot.is_open:
        tell_contents(act, loot)


def strip(figure: Figure, loot: Loot) -> None:
    """Its gear joins the finds, the weapon in its hands first."""
    gear = [item for item in figure.items if not item.natural]
    gear.sort(key=lambda item: (list(Carrying).index(Carrying(item.place)), item.key))
    for position, item in enumerate(gear, next_position(loot)):
        rolls = in_every_language(Carrying(item.place).label)
        item.container, item.place = loot.container, Carrying.CARRIED
        item.spec = item.spec if item.unidentified else as_found(loot.campaign.system, item.spec)
        item.save()
        Find.objects.create(loot=loot, position=position, item=item, kind=item.spec["kind"], rolls=rolls)
    refresh(figure)


def leave(act: Act, fallen: list[Character]) -> None:
    if not fallen:
        raise Refusal(_("There are no bodies to search."))
    for character in fallen:
        new_loot(act, character, body=character.pk, closed=True)
    act.say(phrase(_("Left unsearched: %(who)s"), who=listed(fallen)), GM)


@action("characters.put_find", gm_only=True)
def put_find(
    act: Act,
    *,
    key: str,
    loot_id: str = "",
    find_id: str = "",
    quantity: int | None = None,
    known: bool = False,
) -> None:
    spec = spec_for(act.viewer, key)
    spec, quantity = spec if known else as_found(act.campaign.system, spec), quantity or spec.get("pack", 1)
    check_batch(act.campaign, spec, quantity)
    loot, position = make_room(act, loot_id, find_id)
    for size in [quantity] if rules_for(act.campaign.system).stacks(spec) else [1] * quantity:
        tell_edit(act, loot, in_words(add_find(loot, position, spec, size)))


@action("characters.put_money", gm_only=True)
def put_money(act: Act, *, amount: int, loot_id: str = "", find_id: str = "") -> None:
    loot, position = make_room(act, loot_id, find_id)
    tell_edit(act, loot, in_words(add_find(loot, position, money=amount, kind="money")))


@action("characters.strike_find", gm_only=True)
def strike_find(act: Act, *, find_id: str) -> None:
    make_room(act, "", find_id)


@action("characters.reveal_loot", gm_only=True)
def reveal_loot(act: Act, *, loot_id: str) -> None:
    loot = loot_of(act, loot_id)
    if loot.revealed:
        raise Refusal(_("The players already see it."))
    loot.revealed = True
    loot.save()
    if loot.is_open:
        tell_contents(act, loot)
    else:
        act.say(_("There may be something to find here."))


@action("characters.waive_guard", gm_only=True)
def waive_guard(act: Act, *, loot_id: str, guard: str) -> None:
    """For the crowbar, the key or the tip-off."""
    loot = loot_of(act, loot_id)
    if loot.guards[:1] != [guard]:
        raise Refusal(_("That is no longer in the way."))
    act.say(_("The GM removes an obstacle to the search"), EVERYONE if loot.revealed else GM)
    pass_guard(act, loot)


@action("characters.close_loot", gm_only=True)
def close_loot(act: Act, *, loot_id: str) -> None:
    loot = loot_of(act, loot_id)
    act.say(phrase(_("The search is over: %(what)s"), what=loot), EVERYONE if loot.is_open else GM)
    if loot.revealed:
        act.show_changes()
    loot.closed = True
    loot.save()


@action("characters.take_find")
def take_find(act: Act, *, character_id: str, find_id: str, quantity: int | None = None) -> None:
    """The find is read under the campaign's lock, so of two who reach for it, the second is refused."""
    _take(act, to_change(act, character_id), find_of(act, find_id), quantity)


@action("characters.take_all")
def take_all(act: Act, *, character_id: str, loot_id: str) -> None:
    """What the GM has yet to choose stays behind."""
    figure, loot = to_change(act, character_id), loot_of(act, loot_id)
    finds = [find for find in loot.finds.order_by("position", "pk") if find.item_id or find.money]
    if not loot.is_open or not finds:
        raise Refusal(_("There is nothing to take here."))
    for find in finds:
        _take(act, figure, find_of(act, find.pk), None)


def _take(act: Act, figure: Figure, find: Find, quantity: int | None) -> None:
    loot, item = find.loot, find.item
    if item:
        quantity = checked_quantity(item.quantity, quantity)
        what = counted(item.name, quantity)
        if quantity == item.quantity:
            find.delete()
        move(item, figure.character.container, quantity)
        refresh(figure)
    elif find.money:
        quantity = checked_quantity(find.money, quantity)
        what, find.money = sum_of(quantity), find.money - quantity
        add_money(act, figure, quantity)
        if find.money:
            find.save()
        else:
            find.delete()
    else:
        raise Refusal(_("Choose what it is first."))
    act.say(phrase(_("%(who)s takes: %(what)s"), who=figure, what=what), figure.character.witnesses)
    act.show_changes()
    if not loot.finds.exists():
        loot.closed = True
        loot.save()
