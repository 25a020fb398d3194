"""Finding a hidden stash, picking its lock and disarming its trap."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import phrase
from characters.actions.loot import loot_of, pass_guard
from characters.zone.actions.access import zone_to_change
from characters.zone.actions.harm import take_wound
from characters.zone.actions.hazards import risk_bleeding
from characters.zone.actions.study import attempt
from characters.zone.actions.upkeep import wear_armour
from characters.zone.figure import ZoneFigure
from characters.zone.narration import damage_formula, wound_in_words
from inventory.models import Loot
from rules.zone import stashes
from rules.zone.stashes import Guard
from rules.zone.terms import Protection, Why
from rules.zone.wounds import wound

_BEATEN = {
    Guard.HIDDEN: _("A stash is found"),
    Guard.LOCKED: _("The lock gives way"),
    Guard.TRAPPED: _("The trap is disarmed"),
}


def _spring_trap(act: Act, figure: ZoneFigure, loot: Loot) -> None:
    character, protection = figure.character, figure.body.protection(Protection.BLAST).total
    hurt = wound(stashes.trap_damage(loot.figures["quality"], act.settings), protection, act.dice)
    told = phrase(_("The trap goes off: %(wound)s"), wound=wound_in_words(hurt))
    act.say(told, character.witnesses, dice=act.dice.faces(Why.SEVERITY), tone="bad")
    act.say(damage_formula(hurt), character.insiders, detail=True)
    take_wound(act, figure, hurt)
    risk_bleeding(act, figure, hurt)
    wear_armour(act, figure, Protection.BLAST)


@action("zone.beat_guard", amendable=True)
def beat_guard(act: Act, *, character_id: str, loot_id: str, guard: str) -> None:
    """One try for each character. A trap that is not disarmed goes off, and so is gone either way."""
    figure, loot = zone_to_change(act, character_id), loot_of(act, loot_id)
    if not loot.revealed:
        raise Refusal(_("Show it to the players first."))
    if loot.guards[:1] != [guard]:
        raise Refusal(_("That is no longer in the way."))
    if figure.pk in loot.tried:
        act.object(phrase(_("%(who)s: that was the only try. Let someone else have a go."), who=figure))
    act.show_changes()
    if attempt(act, figure, Guard(guard).beaten_by, loot.figures["difficulty"]):
        act.say(_BEATEN[Guard(guard)], tone="good")
    elif guard == Guard.TRAPPED:
        _spring_trap(act, figure, loot)
    else:
        loot.tried = sorted({*loot.tried, figure.pk})
        loot.save()
        return
    pass_guard(act, loot)
