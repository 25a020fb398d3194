"""A skirmish that the party keeps out of does not follow it."""

from campaigns.engine import Act
from combat.actions.line_up import close_fight
from combat.models import Combatant, Fight
from scenes.models import Side
from world.models import Meeting


def _close_unless_joined(act: Act, fight: Fight) -> None:
    if not fight.ended and not Combatant.objects.filter(fight=fight, character__is_npc=False).exists():
        close_fight(act)


def keep_out(act: Act, meeting: Meeting) -> None:
    fight = meeting.fight
    meeting.delete()
    if fight:
        _close_unless_joined(act, fight)


def leave_behind(act: Act, character_ids: list[str]) -> None:
    """As they move off: the skirmish that they watch, or one that nobody watches any more."""
    watched = Meeting.objects.filter(campaign=act.campaign, fight__isnull=False)
    for meeting in watched:
        if not set(meeting.characters).isdisjoint(character_ids):
            keep_out(act, meeting)
    rivals = Combatant.objects.filter(fight__campaign=act.campaign, fight__ended=False, side=Side.RIVALS)
    if (rival := rivals.first()) and not watched.filter(fight=rival.fight).exists():
        _close_unless_joined(act, rival.fight)
