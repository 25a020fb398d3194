"""Perks and traits that come from the GM, a quest or a book."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import listed, phrase
from characters import turns
from characters.actions.access import item_of
from characters.actions.vitals import refresh
from characters.models import Condition
from characters.zone.actions.access import zone_to_change
from characters.zone.actions.xp import award
from characters.zone.figure import ZoneFigure
from characters.zone.growth import has, own_standing, unmet, unread_books
from characters.zone.models import Counted, ZonePerk, ZoneTally, ZoneTrait
from characters.zone.models.tables import Gift
from inventory.selectors import to_choose_from

GIFTS: dict[str, type[Gift]] = {table.kind: table for table in (ZonePerk, ZoneTrait)}


def grant_perk(act: Act, figure: ZoneFigure, gift: Gift) -> None:
    """Give a perk or a trait whatever its requirements, as a quest's reward does. Nobody has one twice."""
    if has(figure, gift):
        return
    condition = Condition.objects.create(character=figure.character, kind=gift.kind, spec=gift.spec())
    refresh(figure)
    told = (
        _("%(who)s: new perk “%(what)s”")
        if gift.kind == ZonePerk.kind
        else _("%(who)s: new trait “%(what)s”")
    )
    act.say(phrase(told, who=figure, what=condition.name), figure.character.insiders, tone="good")


def check_requirements(act: Act, gift: Gift, standing: dict[str, int], field: str | None = None) -> None:
    if missing := unmet(gift, standing):
        act.object(phrase(_("“%(trait)s” needs: %(what)s."), trait=gift, what=listed(missing)), field)


def new_gift(act: Act, figure: ZoneFigure, kind: str, key: str, field: str) -> Gift:
    gift = to_choose_from(act.viewer, GIFTS[kind]).filter(key=key).first()
    if gift is None:
        raise Refusal(_("That is no longer there."), field)
    if has(figure, gift):
        raise Refusal(phrase(_("The character already has “%(what)s”."), what=gift), field)
    return gift


@action("zone.grant", gm_only=True)
def grant(act: Act, *, character_id: str, kind: str, key: str) -> None:
    figure = zone_to_change(act, character_id)
    gift = new_gift(act, figure, kind, key, "gift")
    grant_perk(act, figure, gift)
    check_requirements(act, gift, own_standing(figure))


@action("zone.read", amendable=True)
def read(act: Act, *, character_id: str, item_id: str) -> None:
    """A book teaches each reader once, and can then be passed on."""
    figure = zone_to_change(act, character_id)
    book = item_of(figure, item_id)
    if book not in unread_books(figure):
        raise Refusal(_("There is nothing new to learn from it."))
    act.say(phrase(_("%(who)s reads: %(what)s"), who=figure, what=book.name), figure.character.insiders)
    if turns.current().is_fighting(figure.character):
        act.object(_("There is no time to read in a fight."))
    standing = own_standing(figure)
    for perk in ZonePerk.objects.filter(books__key=book.key).distinct():
        if not has(figure, perk):
            check_requirements(act, perk, standing)
            grant_perk(act, figure, perk)
    ZoneTally.objects.create(
        character=figure.character, what=Counted.BOOKS, name_ru=book.name.ru, name_en=book.name.en
    )
    award(act, figure, book.spec["reading_xp"])
