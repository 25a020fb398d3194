"""Zone in a chat."""

from django.utils.translation import gettext as _

from campaigns.words import word
from characters.zone.actions import gear
from characters.zone.api import ZoneSheetApi
from characters.zone.figure import ZoneFigure
from characters.zone.selectors import item_row
from chat.game import ChatGame, Way
from chat.models import Button
from chat.playing.notes import Asking, button
from combat.zone.api import ZoneAttackApi
from combat.zone.arms import Weapon
from combat.zone.ranges import reach_of


def reload(asking: Asking, **arguments: str) -> str:
    return gear.reload(asking.intent, **arguments).entry.pk


class ZoneChat(ChatGame[ZoneFigure, Weapon]):
    system = "zone"
    sheets, attacks = ZoneSheetApi(), ZoneAttackApi()
    deeds = {"reload": reload}

    def ways(self, weapon: Weapon) -> list[Way]:
        first, *others = modes = weapon.modes
        if not others:
            return [Way({}, "", reach_of(first))]
        return [Way({"mode": mode.value}, str(word(mode)), reach_of(mode)) for mode in modes]

    def reloads(self, figure: ZoneFigure, weapon: Weapon) -> list[Button]:
        where = {"character_id": figure.pk, "item_id": weapon.key}
        return [
            button(f"{_('Reload')}: {stack} × {stack.quantity}", "reload", ammunition_id=stack.pk, **where)
            for stack in (item_row(figure, weapon.item).reloads if weapon.item else ())
        ]
