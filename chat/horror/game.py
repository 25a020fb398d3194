"""Horror in a chat."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from campaigns.viewer import Viewer
from campaigns.words import word
from characters.horror.api import HorrorSheetApi
from characters.horror.figure import HorrorFigure
from characters.selectors import Card
from chat.game import ChatGame, Way
from chat.models import Button
from chat.outbox.pages import Row
from chat.playing.notes import Asking, Note, button, heading
from combat.horror.actions import attacks, throws, weapons
from combat.horror.api import HorrorAttackApi
from combat.horror.arms import Weapon
from combat.horror.questions import Blow, of_the_fight
from combat.order import Order


def reload(asking: Asking, **arguments: str) -> str:
    return weapons.reload(asking.intent, **arguments).entry.pk


def clean(asking: Asking, **arguments: str) -> str:
    return weapons.clean(asking.intent, **arguments).entry.pk


def answer_blow(asking: Asking, **arguments: Any) -> str:
    return attacks.answer_blow(asking.intent, **arguments).entry.pk


def set_off(asking: Asking, **arguments: str) -> str:
    return throws.set_off(asking.intent, **arguments).entry.pk


def _is_theirs(viewer: Viewer, card: Card) -> bool:
    return card.mine or (viewer.is_gm and card.is_npc)


def _about(viewer: Viewer, blow: Blow) -> Note:
    struck = _("a blow, rolled %(face)s") % {"face": blow.face}
    told = f"{blow.attacker or _('Someone unseen')} → {blow.defender.name}: {struck}"
    which = {"character_id": blow.defender.id, "blow_id": blow.id}
    buttons = [button(_("Take the blow"), "answer_blow", parry=False, **which)]
    if blow.percent is not None:
        buttons.insert(0, button(f"{_('Parry it')} {blow.percent}%", "answer_blow", parry=True, **which))
    return Note([heading(viewer, told)], [buttons], f"blow:{blow.id}")


class HorrorChat(ChatGame[HorrorFigure, Weapon]):
    system = "horror"
    sheets, attacks = HorrorSheetApi(), HorrorAttackApi()
    deeds = {"reload": reload, "clean": clean, "answer_blow": answer_blow, "set_off": set_off}

    def ways(self, weapon: Weapon) -> list[Way]:
        return [] if weapon.is_thrown else [Way({}, "", weapon.reach)]

    def reloads(self, figure: HorrorFigure, weapon: Weapon) -> list[Button]:
        name, which = word(weapon.gear.name), {"character_id": figure.pk, "weapon_key": weapon.key}
        found = [button(f"{_('Clean it')}: {name}", "clean", **which)] if weapon.jammed else []
        is_full = weapon.rounds in (None, weapon.gear.capacity)
        if weapon.item and not is_full and figure.ammunition_for(weapon.item):
            found.append(button(f"{_('Reload')}: {name}", "reload", **which))
        return found

    def questions(self, viewer: Viewer, order: Order) -> Iterator[Note]:
        asked = of_the_fight(viewer, order, None)
        yield from (_about(viewer, blow) for blow in asked["blows"] if _is_theirs(viewer, blow.defender))
        for fuse in asked["fuses"]:
            if fuse.waived_by and any(_is_theirs(viewer, card) for card in fuse.catchers):
                rows = [
                    heading(viewer, f"{word(fuse.name)}: {_('about to go off')}"),
                    Row(_("To throw it back, aim it on the site.")),
                ]
                waive = button(_("Let it go off"), "set_off", character_id=fuse.waived_by, grenade_id=fuse.id)
                yield Note(rows, [[waive]], f"fuse:{fuse.id}")
