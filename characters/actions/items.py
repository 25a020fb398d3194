"""Carrying, wearing, wielding and dropping things."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import Text, counted, listed, phrase
from characters.actions.access import item_of, require_able, take_action, to_change, to_correct
from characters.actions.vitals import refresh
from characters.figure import Figure
from inventory.actions import check_batch, checked_quantity, move, put, shared_container, spend
from inventory.models import Carrying, Container, Item
from inventory.models.catalogue import Spec, name_of
from inventory.selectors import SHARED, as_found, lying_in, spec_for, updates_for

_PLACED: dict[str, Text] = {
    Carrying.WIELDED: _("%(who)s takes in hand: %(what)s"),
    Carrying.WORN: _("%(who)s puts on: %(what)s"),
    Carrying.CARRIED: _("%(who)s puts away: %(what)s"),
}


def set_place(figure: Figure, item: Item, place: str) -> None:
    for other in figure.displaced_by(item, place):
        other.place = Carrying.CARRIED
        other.save()
    item.place = place
    item.save()
    refresh(figure)


def rearrange(act: Act, figure: Figure, item: Item, place: str) -> None:
    """Put it there, and say so, and what was put away to make room."""
    displaced, seen = [other.name for other in figure.displaced_by(item, place)], figure.character.witnesses
    set_place(figure, item, place)
    act.say(phrase(_PLACED[place], who=figure, what=item.name), seen)
    if displaced:
        act.say(phrase(_PLACED[Carrying.CARRIED], who=figure, what=listed(displaced)), seen)


@action("characters.place_item")
def place_item(act: Act, *, character_id: str, item_id: str, place: str) -> None:
    """Changing clothes takes a turn's action; drawing a weapon does where the game says so."""
    figure = to_correct(act, character_id)
    item = item_of(figure, item_id)
    if item.natural or place not in (Carrying.CARRIED, *figure.places_for(item)):
        raise Refusal(_("It does not go there."))
    if Carrying.WORN in (place, item.place) or (place == Carrying.WIELDED and figure.drawing_takes_action):
        take_action(act, figure, deed=item.pk)
    rearrange(act, figure, item, place)


@action("characters.switch_light")
def switch_light(act: Act, *, character_id: str, item_id: str, lit: bool) -> None:
    """It takes nothing from a turn. A light is taken out to be lit, and put away with its flame."""
    figure = to_correct(act, character_id)
    light = next((light for light in figure.lights if light.item.pk == item_id), None)
    if light is None:
        raise Refusal(_("It gives no light unless it is in hand or worn."))
    if light.lit == lit:
        raise Refusal(_("It is already lit.") if lit else _("It is already out."))
    require_able(act, figure)
    item, seen, displaced = light.item, figure.character.witnesses, []
    if light.glow.built_in:
        item.state = {**item.state, "lit": lit}
        item.save()
    else:
        place = figure.places_for(item)[0] if lit else Carrying.CARRIED
        displaced = [other.name for other in figure.displaced_by(item, place)]
        set_place(figure, item, place)
    seen |= figure.character.witnesses
    text = _("%(who)s lights: %(what)s") if lit else _("%(who)s puts out: %(what)s")
    act.say(phrase(text, who=figure, what=item.name), seen)
    if displaced:
        act.say(phrase(_PLACED[Carrying.CARRIED], who=figure, what=listed(displaced)), seen)


@action("characters.drop_item")
def drop_item(act: Act, *, character_id: str, item_id: str, quantity: int | None = None) -> None:
    figure = to_correct(act, character_id)
    item = item_of(figure, item_id)
    quantity = checked_quantity(item.quantity, quantity)
    text = phrase(_("%(who)s drops: %(what)s"), who=figure, what=counted(item.name, quantity))
    # On the ground, it would give away whoever the players do not know of.
    if item.natural or not figure.character.witnesses.players:
        spend(item, quantity)
    else:
        move(item, shared_container(act.campaign, Container.Kind.GROUND), quantity)
    refresh(figure)
    act.say(text, figure.character.witnesses)


@action("characters.pick_up")
def pick_up(act: Act, *, character_id: str, item_id: str, quantity: int | None = None) -> None:
    """From the ground, or from the party's stash, which in a fight takes the action."""
    figure = to_change(act, character_id)
    item = lying_in(act.viewer, *SHARED).filter(pk=item_id).first()
    if item is None:
        raise Refusal(_("Someone has already taken it."))
    quantity, told = checked_quantity(item.quantity, quantity), _("%(who)s picks up: %(what)s")
    if item.container.kind == Container.Kind.STASH:
        take_action(act, figure)
        told = _("%(who)s takes from the party's stash: %(what)s")
    act.say(phrase(told, who=figure, what=counted(item.name, quantity)), figure.character.witnesses)
    move(item, figure.character.container, quantity)
    refresh(figure)
    act.show_changes()


@action("characters.clear_ground", gm_only=True)
def clear_ground(act: Act) -> None:
    items = list(lying_in(act.viewer, Container.Kind.GROUND))
    if not items:
        raise Refusal(_("Nothing lies on the ground."))
    act.say(phrase(_("Left behind: %(what)s"), what=listed([counted(i.name, i.quantity) for i in items])))
    for item in items:
        item.delete()


def receive(act: Act, figure: Figure, spec: Spec, quantity: int) -> None:
    check_batch(act.campaign, spec, quantity)
    put(figure.character.container, spec, quantity)
    refresh(figure)
    act.say(
        phrase(_("%(who)s gets: %(what)s"), who=figure, what=counted(name_of(spec), quantity)),
        figure.character.keepers,
    )


@action("characters.add_item", amendable=True)
def add_item(
    act: Act, *, character_id: str, key: str, quantity: int | None = None, known: bool = False
) -> None:
    """One pack, unless a quantity is given. An artefact comes unidentified, unless it is `known`."""
    figure, spec = to_correct(act, character_id), spec_for(act.viewer, key)
    spec = spec if known else as_found(act.campaign.system, spec)
    receive(act, figure, spec, quantity or spec.get("pack", 1))


def respec(figure: Figure, item: Item, spec: Spec) -> None:
    item.spec = spec
    if item.place not in figure.places_for(item):
        item.place = Carrying.CARRIED
    item.save()
    refresh(figure)


@action("characters.update_item", gm_only=True)
def update_item(act: Act, *, character_id: str, item_id: str) -> None:
    """Take the catalogue's present figures for an item in play."""
    figure = to_change(act, character_id)
    item = item_of(figure, item_id)
    spec = updates_for(act.viewer, [item]).get(item.pk)
    if spec is None:
        raise Refusal(_("The catalogue has nothing newer for this item."))
    respec(figure, item, spec)
    act.say(
        phrase(_("%(who)s: %(what)s is updated from the catalogue"), who=figure, what=item.name),
        figure.character.keepers,
    )
