"""What is in no site catalogue: players' proposals, the campaign's own rows, the GM's adjustments."""

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Audience, Refusal, action, gm_and
from campaigns.viewer import Viewer
from campaigns.words import counted, phrase
from characters.actions.access import to_change
from characters.actions.items import receive, respec
from characters.figure import Figure
from characters.selectors import figures, known_to
from inventory.actions import keep_own
from inventory.models import Container, Item, Loot, OwnItem
from inventory.models.catalogue import ITEMS, UNIDENTIFIED, Spec, identified, name_of, sections_of
from inventory.selectors import ADJUSTED, as_found, lying_in, own_items, rules_for, spec_for

MOST_PROPOSALS = 20  # waiting, from one player


def _readers(act: Act, row: OwnItem) -> Audience:
    """Its author too, unless the GM has made a secret of it."""
    secret = row.section != ITEMS or row.hidden or UNIDENTIFIED in as_found(act.campaign.system, row.spec)
    return GM if secret else gm_and(row.author_id)


def _show(act: Act, row: OwnItem) -> None:
    """A player may have the catalogue or the shop open."""
    is_read = sections_of(act.campaign.system)[row.section].for_players is not None and not row.hidden
    if row.approved and (_readers(act, row) != GM if row.section == ITEMS else is_read):
        act.show_changes()


@action("characters.write_own_item")
def write_own_item(
    act: Act,
    *,
    spec: Spec,
    section: str = ITEMS,
    own_id: str = "",
    shared_key: str = "",
    character_id: str = "",
    hidden: bool | None = None,
) -> str:
    """From a player it is a proposal for an item. From the GM it is in the campaign's catalogue at once, in
    place of the site's row with `shared_key` if there is one, and `character_id` gets a pack of it."""
    rows = own_items(act.viewer)
    if section != ITEMS or shared_key or hidden:
        act.viewer.require_gm()
    if not act.viewer.is_gm and not own_id and rows.count() >= MOST_PROPOSALS:
        raise Refusal(_("Too many of your items are waiting for the GM. Withdraw one first."))
    key = get_object_or_404(rows, pk=own_id, section=section).key if own_id else shared_key
    row = keep_own(act, section, spec, key=key, hidden=hidden)
    _show(act, row)
    told = _("In the campaign's catalogue: %(what)s") if row.approved else _("Proposed to the GM: %(what)s")
    act.say(phrase(told, what=name_of(spec)), _readers(act, row), tone="good" if row.approved else "")
    if character_id and row.approved:
        made = as_found(act.campaign.system, spec_for(act.viewer, row.key))
        receive(act, to_change(act, character_id), made, made.get("pack", 1))
    return row.key


@action("characters.approve_own_item", gm_only=True)
def approve_own_item(act: Act, *, own_id: str) -> None:
    row = get_object_or_404(own_items(act.viewer), pk=own_id, approved=False)
    row.approved = True
    row.save()
    _show(act, row)
    told = _("In the campaign's catalogue: %(what)s")
    act.say(phrase(told, what=name_of(row.spec)), _readers(act, row), tone="good")


@action("characters.remove_own_item")
def remove_own_item(act: Act, *, own_id: str) -> None:
    """Decline or withdraw a proposal, or take a row out of the catalogue. Copies in play stay."""
    row = get_object_or_404(own_items(act.viewer), pk=own_id)
    waiting = _("Proposal declined: %(what)s") if act.viewer.is_gm else _("Proposal withdrawn: %(what)s")
    told = _("Removed from the campaign's catalogue: %(what)s") if row.approved else waiting
    act.say(phrase(told, what=name_of(row.spec)), _readers(act, row))
    _show(act, row)
    row.delete()


def any_item(viewer: Viewer, item_id: str) -> Item:
    """Wherever it is. For the GM alone."""
    viewer.require_gm()
    return get_object_or_404(lying_in(viewer, *Container.Kind), pk=item_id)


def _holder(act: Act, item: Item) -> Figure | None:
    return next(iter(figures(act.viewer, known_to(act.viewer).filter(container=item.container))), None)


def _onlookers(item: Item, holder: Figure | None) -> Audience:
    if holder:
        return holder.character.keepers
    loot = Loot.objects.filter(container=item.container).first()
    return Audience(players=loot is None or loot.is_open, gm=True)


def make_known(act: Act, item: Item, to: Audience) -> None:
    look, item.spec = item.name, identified(item.spec)
    item.save()
    act.say(phrase(_("Identified: %(look)s → %(what)s"), look=look, what=item.name), to, tone="good")


@action("characters.identify_item", gm_only=True)
def identify_item(act: Act, *, item_id: str) -> None:
    item = any_item(act.viewer, item_id)
    if not item.unidentified:
        raise Refusal(_("It is already identified."))
    make_known(act, item, _onlookers(item, _holder(act, item)))


@action("characters.adjust_item", gm_only=True)
def adjust_item(act: Act, *, item_id: str, spec: Spec, quantity: int, known: bool) -> None:
    item = any_item(act.viewer, item_id)
    if quantity > 1 and not rules_for(act.campaign.system).stacks(spec):
        raise Refusal(_("These do not stack: the quantity must be 1."), "quantity")
    if identified(spec) != identified(item.spec):
        spec = {**spec, ADJUSTED: True}
    holder, item.quantity = _holder(act, item), quantity
    if holder and not item.natural:
        respec(holder, item, identified(spec, known))
    else:
        item.spec = identified(spec, known)
        item.save()
    told = _("The GM changes an item: %(what)s")
    act.say(phrase(told, what=counted(item.name, quantity)), _onlookers(item, holder))
    if holder and holder.character.witnesses.players:
        act.show_changes()
