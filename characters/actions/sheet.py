"""Editing one field of a sheet."""

from typing import Any

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.words import phrase
from characters.actions.access import to_correct
from characters.actions.health import tell_held, unchanged
from characters.actions.vitals import refresh
from characters.game import game_of
from characters.selectors import figures_among
from characters.sheet_fields import Value, fingerprint

EDIT = "characters.edit"


class EditConflict(Refusal):
    def __init__(self, current: Value) -> None:
        message = _("Someone has just changed this to “%(value)s”. Save again to replace it with yours.")
        super().__init__(phrase(message, value="" if current is None else current), "value")
        self.seen = fingerprint(current)


def is_outside_play(act: Act, arguments: dict[str, Any]) -> bool:
    """A sheet's words need no approval, nor does a draft, which the GM approves whole."""
    for figure in figures_among(act.viewer, [arguments.get("character_id", "")]):
        if act.entry.kind == EDIT and (
            field := game_of(act.viewer).sheet_fields(act.viewer, figure).get(arguments["key"])
        ):
            return not (field.limits and figure.character.in_play)
        return not figure.character.in_play
    return False


@action(EDIT, amendable=True)
def edit(
    act: Act, *, character_id: str, key: str, value: Value, relative: bool = False, seen: str = ""
) -> None:
    """`seen` is the fingerprint of the value that the editor started from."""
    figure = to_correct(act, character_id)
    field = game_of(act.viewer).sheet_fields(act.viewer, figure).get(key)
    if field is None:
        raise Http404
    old, name = field.read(figure), str(figure)
    if relative:
        value = int(old or 0) + int(value or 0)
    elif seen and seen != fingerprint(old) and value != old:
        raise EditConflict(old)
    if field.limits and value is not None and not field.limits[0] <= int(value) <= field.limits[1]:
        message = _("That makes %(value)s, but it must be from %(low)s to %(high)s.")
        raise Refusal(phrase(message, value=value, low=field.limits[0], high=field.limits[1]), "value")
    health = figure.health
    field.write(figure, value)
    refresh(figure)
    value = field.read(figure)  # the figure may have held it to a maximum
    if field.is_prose:
        text = phrase(_("%(who)s: “%(field)s” is rewritten"), who=name, field=field.label)
    elif value == old and value not in (None, ""):
        text = unchanged(figure, field.label, value)
    else:
        was, now = ("—" if shown in (None, "") else shown for shown in (old, value))
        text = phrase("%(who)s: %(field)s %(old)s → %(new)s", who=name, field=field.label, old=was, new=now)
    act.say(text, GM if field.secret else figure.character.keepers)
    tell_held(act, figure, health)
    if field.after_edit:
        field.after_edit(act, figure, old)
    if figure.character.witnesses.players and not field.secret and not field.is_prose:
        act.show_changes()
