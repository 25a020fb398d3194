"""Filling statistics and frags from play. The player reads them, so what is hidden is not counted."""

from campaigns.engine import Act
from campaigns.viewer import ROOM
from characters.zone.figure import ZoneFigure
from characters.zone.models import Counted, ZoneTally
from rules.zone.checks import Check


def count(act: Act, figure: ZoneFigure, what: Counted, amount: int = 1, **names: str) -> None:
    if amount and not figure.character.is_npc and not act.intent.hidden:
        ZoneTally(character_id=figure.pk, what=what, amount=amount, **names).save()


def count_check(act: Act, figure: ZoneFigure, check: Check) -> None:
    count(act, figure, Counted.PASSED if check.success else Counted.FAILED)


def count_attack(act: Act, figure: ZoneFigure, check: Check, rounds: int) -> None:
    count(act, figure, Counted.ATTACKS)
    count(act, figure, Counted.HITS, int(check.success))
    count(act, figure, Counted.ROUNDS, rounds)


def count_damage(act: Act, figure: ZoneFigure, amount: int) -> None:
    count(act, figure, Counted.TAKEN, amount)


def _sees(figure: ZoneFigure, other: ZoneFigure) -> bool:
    return other.character.witnesses.includes(figure.character.owner_id or ROOM, False)


def count_wound(act: Act, victim: ZoneFigure, damage: int, by: ZoneFigure | None) -> None:
    count(act, victim, Counted.WOUNDS)
    if by and by.pk != victim.pk and _sees(by, victim):
        count(act, by, Counted.DEALT, damage)


def count_kill(act: Act, killer: ZoneFigure, victim: ZoneFigure) -> None:
    dead = victim.character
    names = (
        {"kind": victim.sheet.kind, "name_ru": dead.name, "name_en": dead.name_en}
        if _sees(killer, victim)
        else {}
    )
    count(act, killer, Counted.KILLS, 1, **names)
