"""Opening and closing doors."""

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.memory import rows_of
from campaigns.words import phrase
from characters import turns
from characters.actions.access import require_able, to_change
from characters.figure import Figure
from rules.scenes.areas import holds
from scenes.models import Door
from scenes.play.walking import require_leave_to_move
from scenes.searching.selectors import key_to
from scenes.selectors import views_for
from scenes.sight.onlookers import onlookers
from scenes.sight.view import View


def known_door(act: Act, door_id: str) -> tuple[View, Door]:
    for view in views_for(act.viewer):
        if door_id in view.doors:
            return view, rows_of(Door, scene_id=view.stage.scene.id).among([door_id])[0]
    raise Http404


def hand_on(act: Act, view: View, door: Door, character_id: str = "") -> Figure | None:
    """The one named, or any of the player's own who is next to it. The GM needs nobody."""
    if act.viewer.is_gm and not character_id:
        return None
    beside = view.stage.terrain.plan.beside(door.pk)
    near = [piece for piece in view.pieces.values() if holds(beside, piece.cell)]
    own = [p for p in near if (p.id == character_id if character_id else p.owner_id == act.viewer.user.pk)]
    if not own:
        raise Refusal(_("Come up to the door first."))
    figure = to_change(act, min(own, key=lambda piece: piece.down).id)
    require_leave_to_move(act, view, figure)
    require_able(act, figure)
    return figure


@action("scenes.work_door")
def work_door(act: Act, *, door_id: str, open: bool, character_id: str = "") -> None:
    view, door = known_door(act, door_id)
    figure = hand_on(act, view, door, character_id)
    if door.open == open:
        raise Refusal(_("The door is already open.") if open else _("The door is already closed."))
    if figure:
        if key := door.locked and key_to(figure, door):
            act.say(
                phrase(_("%(who)s unlocks the door: %(key)s"), who=figure, key=key.name),
                figure.character.witnesses,
            )
        elif door.locked:
            act.object(_("The door is locked."))
        turns.current().spend_cell(act, figure.character)
    door.open, door.locked, door.secret = open, False, False
    door.save()
    now = onlookers(act.campaign.pk)
    seeing_it = now.who(door.scene_id, lambda each: each.stage.terrain.plan.beside(door.pk) & each.visible)
    named = seeing_it & now.seeing(figure.pk) | figure.character.keepers if figure else None
    if figure and named:
        act.say(phrase(_("%(who)s opens a door") if open else _("%(who)s closes a door"), who=figure), named)
    act.say(
        _("A door opens") if open else _("A door closes"),
        now.others(seeing_it, named) if named else seeing_it,
    )
