"""Step six of creation: spending gear points."""

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import counted, phrase, signed
from characters.actions.access import item_of
from characters.actions.vitals import refresh
from characters.kits import chosen
from characters.zone import kits
from characters.zone.actions.creation import draft_at
from characters.zone.actions.gear import take_rounds_out
from characters.zone.drafts import Step, shop_stock
from characters.zone.figure import ZoneFigure
from inventory.actions import put, spend
from inventory.models import Item
from inventory.models.catalogue import name_of
from rules.zone.creation import CASH_PER_GEAR_POINT


def _shopper(act: Act, character_id: str) -> ZoneFigure:
    figure = draft_at(act, character_id, Step.GEAR, completes=False)
    if not figure.character.zone_draft.gear_face:
        raise Refusal(_("Roll for the starting gear first."))
    return figure


def _pay(figure: ZoneFigure, points: int) -> None:
    figure.character.zone_draft.gear_points -= points
    figure.character.zone_draft.save()


def _unload(figure: ZoneFigure) -> None:
    """A draft that was sent back has its guns loaded, and those rounds are part of a pack."""
    for weapon in [weapon for item in figure.items for weapon in figure.mechanisms(item)]:
        take_rounds_out(figure, weapon)


def _refund(figure: ZoneFigure, item: Item, quantity: int) -> None:
    _pay(figure, -(item.spec.get("gear_points", 0) * quantity // item.spec.get("pack", 1)))
    spend(item, quantity)


@action("zone.buy_kit")
def buy_kit(act: Act, *, character_id: str, kit: str) -> None:
    """In place of whatever the pack holds."""
    figure = _shopper(act, character_id)
    _unload(figure)
    for item in list(figure.items):
        _refund(figure, item, item.quantity)
    refresh(figure)
    offer = chosen(kits.KITS, kits.offers(figure, shop_stock(act.viewer)), kit)
    _pay(figure, offer.price)
    for spec in offer.packs:
        put(figure.character.container, spec, spec.get("pack", 1))
    act.say(phrase(_("%(who)s buys: %(what)s"), who=figure, what=offer.contents), figure.character.keepers)


@action("zone.buy")
def buy(act: Act, *, character_id: str, key: str) -> None:
    figure = _shopper(act, character_id)
    spec = next((spec for spec in shop_stock(act.viewer) if spec["key"] == key), None)
    if spec is None:
        raise Http404
    price, pack = spec.get("gear_points", 0), spec.get("pack", 1)
    short = price - figure.character.zone_draft.gear_points
    if short > 0:
        raise Refusal(
            phrase(
                _("Gear points short: %(short)s. Exchange some money, or put something back."), short=short
            )
        )
    _pay(figure, price)
    put(figure.character.container, spec, pack)
    act.say(
        phrase(_("%(who)s buys: %(what)s"), who=figure, what=counted(name_of(spec), pack)),
        figure.character.keepers,
    )


@action("zone.put_back")
def put_back(act: Act, *, character_id: str, item_id: str) -> None:
    """Return one pack, at the price that was paid for it."""
    figure = _shopper(act, character_id)
    _unload(figure)
    item = item_of(figure, item_id)
    quantity = min(item.spec.get("pack", 1), item.quantity)
    _refund(figure, item, quantity)
    act.say(
        phrase(_("%(who)s puts back: %(what)s"), who=figure, what=counted(item.name, quantity)),
        figure.character.keepers,
    )


@action("zone.exchange")
def exchange(act: Act, *, character_id: str, points: int) -> None:
    """Buy gear points with money, or sell them when `points` is negative."""
    figure = _shopper(act, character_id)
    cash = points * CASH_PER_GEAR_POINT
    if cash > figure.sheet.cash:
        raise Refusal(
            phrase(_("That costs %(cash)s, and you have %(have)s."), cash=cash, have=figure.sheet.cash),
            "points",
        )
    if -points > (left := figure.character.zone_draft.gear_points):
        raise Refusal(phrase(_("Gear points left: only %(have)s."), have=left), "points")
    figure.sheet.cash -= cash
    figure.sheet.save()
    _pay(figure, -points)
    text = phrase(
        _("%(who)s: gear points %(points)s, money %(cash)s"),
        who=figure,
        points=signed(points),
        cash=signed(-cash),
    )
    act.say(text, figure.character.keepers)
