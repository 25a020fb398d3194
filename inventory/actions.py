"""Steps that move items about. They run inside other apps' actions, which authorise and narrate."""

from campaigns.models import Campaign
from inventory.models import Container, Item, Place
from inventory.models.catalogue import Spec
from inventory.selectors import rules_for


def put(container: Container, spec: Spec, quantity: int = 1) -> list[Item]:
    """Add new things: onto a stack when they stack, otherwise a row for each."""
    if not rules_for(container.campaign.system).stacks(spec):
        return [Item.objects.create(container=container, spec=spec) for _ in range(quantity)]
    for stack in container.items.filter(place=Place.CARRIED).order_by("pk"):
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


def move(item: Item, container: Container, quantity: int | None = None) -> None:
    quantity = item.quantity if quantity is None else quantity
    if rules_for(container.campaign.system).stacks(item.spec) and not item.state:
        spend(item, quantity)
        put(container, item.spec, quantity)
    else:
        item.container, item.place = container, Place.CARRIED
        item.save()


def shared_container(campaign: Campaign, kind: str) -> Container:
    found = Container.objects.filter(campaign=campaign, kind=kind).first()
    return found or Container.objects.create(campaign=campaign, kind=kind)
