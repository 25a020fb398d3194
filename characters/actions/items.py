"""Carrying, wearing, wielding and dropping things."""

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import Text, listed, phrase
from characters.actions.access import item_of, take_action, to_change
from characters.figure import Figure
from inventory.actions import move, put, shared_container
from inventory.models import Container, Item, Place
from inventory.models.catalogue import name_of
from inventory.selectors import catalogue_for, lying_in, rules_for, updates_for
from rules.explain import Named

MOST_UNSTACKED = 20

_PLACED: dict[str, Text] = {
    Place.WIELDED: _("%(who)s takes in hand: %(what)s"),
    Place.WORN: _("%(who)s puts on: %(what)s"),
    Place.CARRIED: _("%(who)s puts away: %(what)s"),
}


def counted(name: Named, quantity: int) -> Text:
    return listed([name, quantity] if quantity > 1 else [name], " × ")


def set_place(figure: Figure, item: Item, place: str) -> None:
    for other in figure.displaced_by(item, place):
        other.place = Place.CARRIED
        other.save()
    item.place = place
    item.save()
    figure.changed()


@action("characters.place_item")
def place_item(act: Act, *, character_id: str, item_id: str, place: str) -> None:
    """Changing weapons is part of a turn's move; changing clothes takes its action."""
    figure = to_change(act, character_id)
    item = item_of(figure, item_id)
    if item.natural or place not in (Place.CARRIED, *figure.places_for(item)):
        raise Refusal(_("It does not go there."))
    if Place.WORN in (place, item.place):
        take_action(act, figure)
    set_place(figure, item, place)
    act.say(phrase(_PLACED[place], who=figure, what=item.name), figure.character.witnesses)


@action("characters.drop_item")
def drop_item(act: Act, *, character_id: str, item_id: str) -> None:
    figure = to_change(act, character_id)
    item = item_of(figure, item_id)
    text = phrase(_("%(who)s drops: %(what)s"), who=figure, what=counted(item.name, item.quantity))
    # On the ground, it would give away whoever the players do not know of.
    if item.natural or not figure.character.witnesses.players:
        item.delete()
    else:
        move(item, shared_container(act.campaign, Container.Kind.GROUND))
    figure.changed()
    act.say(text, figure.character.witnesses)


@action("characters.pick_up")
def pick_up(act: Act, *, character_id: str, item_id: str) -> None:
    figure = to_change(act, character_id)
    item = lying_in(act.viewer, Container.Kind.GROUND).filter(pk=item_id).first()
    if item is None:
        raise Refusal(_("Someone has already taken it."))
    text = phrase(_("%(who)s picks up: %(what)s"), who=figure, what=counted(item.name, item.quantity))
    move(item, figure.character.container)
    figure.changed()
    act.say(text, figure.character.witnesses)
    act.show_changes()


@action("characters.add_item")
def add_item(act: Act, *, character_id: str, key: str, quantity: int) -> None:
    figure = to_change(act, character_id)
    spec = get_object_or_404(catalogue_for(act.viewer), key=key).spec()
    if quantity > MOST_UNSTACKED and not rules_for(act.campaign.system).stacks(spec):
        raise Refusal(
            phrase(_("These do not stack: add at most %(most)s at once."), most=MOST_UNSTACKED), "quantity"
        )
    put(figure.character.container, spec, quantity)
    figure.changed()
    act.say(
        phrase(_("%(who)s gets: %(what)s"), who=figure, what=counted(name_of(spec), quantity)),
        figure.character.keepers,
    )


@action("characters.update_item", gm_only=True)
def update_item(act: Act, *, character_id: str, item_id: str) -> None:
    """Take the catalogue's present figures for an item in play."""
    figure = to_change(act, character_id)
    item = item_of(figure, item_id)
    spec = updates_for(act.viewer, [item]).get(item.pk)
    if spec is None:
        raise Refusal(_("The catalogue has nothing newer for this item."))
    item.spec = spec
    if item.place not in figure.places_for(item):
        item.place = Place.CARRIED
    item.save()
    figure.changed()
    act.say(
        phrase(_("%(who)s: %(what)s is updated from the catalogue"), who=figure, what=item.name),
        figure.character.keepers,
    )
