"""Steps that move items about. They run inside other apps' actions, which authorise and narrate."""

from collections.abc import Iterable

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal
from campaigns.models import Campaign
from campaigns.words import phrase
from inventory.models import Carrying, Container, Item, OwnItem
from inventory.models.catalogue import Spec
from inventory.models.own import OWN
from inventory.selectors import rules_for

MOST_UNSTACKED = 20
MOST_OWN = 2000  # in one campaign's catalogue


def put(container: Container, spec: Spec, quantity: int = 1) -> list[Item]:
    """Add new things: onto a stack when they stack, otherwise a row for each."""
    if not rules_for(container.campaign.system).stacks(spec):
        return [Item.objects.create(container=container, spec=spec) for _ in range(quantity)]
    for stack in container.items.filter(place=Carrying.CARRIED).order_by("pk"):
        if stack.spec == spec and not stack.state:
            stack.quantity += quantity
            stack.save()
            return [stack]
    return [Item.objects.create(container=container, spec=spec, quantity=quantity)]


def spend(item: Item, quantity: int = 1) -> None:
    if quantity < item.quantity:
        item.quantity -= quantity
        item.save()
    else:
        item.delete()


def draw(stacks: Iterable[Item], wanted: int) -> int:
    """Spend up to so many, from one stack after another. Returns how many there were."""
    drawn = 0
    for stack in stacks:
        if (taken := min(wanted - drawn, stack.quantity)) > 0:
            spend(stack, taken)
            drawn += taken
    return drawn


def split(item: Item, quantity: int) -> Item:
    """Set a part of a stack apart, as a stack of its own."""
    spend(item, quantity)
    return Item.objects.create(container=item.container, spec=item.spec, state=item.state, quantity=quantity)


def move(item: Item, container: Container, quantity: int | None = None) -> None:
    quantity = item.quantity if quantity is None else quantity
    if rules_for(container.campaign.system).stacks(item.spec) and not item.state:
        spend(item, quantity)
        put(container, item.spec, quantity)
        return
    moved = split(item, quantity) if quantity < item.quantity else item
    moved.container, moved.place = container, Carrying.CARRIED
    moved.save()


def checked_quantity(there: int, quantity: int | None) -> int:
    """How many of a stack are meant: all of it, unless a number is given."""
    if quantity is not None and not 0 < quantity <= there:
        raise Refusal(phrase(_("There are only %(count)s."), count=there), "quantity")
    return quantity or there


def check_batch(campaign: Campaign, spec: Spec, quantity: int) -> None:
    if quantity > MOST_UNSTACKED and not rules_for(campaign.system).stacks(spec):
        raise Refusal(
            phrase(_("These do not stack: add at most %(most)s at once."), most=MOST_UNSTACKED), "quantity"
        )


def shared_container(campaign: Campaign, kind: str) -> Container:
    found = Container.objects.filter(campaign=campaign, kind=kind).first()
    return found or Container.objects.create(campaign=campaign, kind=kind)


def check_room_for_own(campaign: Campaign, more: int) -> None:
    if OwnItem.objects.filter(campaign=campaign).count() + more > MOST_OWN:
        raise Refusal(
            phrase(_("A campaign's catalogue holds at most %(most)s rows of its own."), most=MOST_OWN)
        )


def keep_own(act: Act, section: str, spec: Spec, *, key: str = "", hidden: bool | None = None) -> OwnItem:
    """With a `key`, it takes the place of that row: the campaign's own, or for this campaign the site's."""
    rows = OwnItem.objects.filter(campaign=act.campaign, section=section)
    row = rows.filter(Q(pk=key.removeprefix(OWN)) | Q(shared_key=key)).first() if key else None
    if row is None:
        check_room_for_own(act.campaign, 1)
        row = OwnItem(campaign=act.campaign, author=act.author, section=section)
    row.spec, row.approved = {**spec, "key": key or OWN + row.pk}, act.viewer.is_gm
    row.hidden = row.hidden if hidden is None else hidden
    row.save()
    return row
