"""The game-neutral parts of a forecast: margins, remembered rules and line-ups."""

from dataclasses import dataclass

import pytest

from rules.dice import Faces, RandomDice
from rules.forecast import MOST_ROUNDS, Choice, Entrant, Fighter, forecast, mean, share
from rules.line_ups import Goal, suggest
from rules.remembered import Remembered


@dataclass(eq=False)
class Boxer(Fighter):
    """Deals a d(sides) less one at every turn."""

    health: int
    sides: int

    def fighter(self):
        return Boxer(self.health, self.sides)

    def roll_initiative(self, dice):
        return dice.roll(100, Choice.TARGET)

    def act(self, target, dice):
        target.health -= dice.roll(self.sides, Choice.TARGET) - 1

    def end_turn(self):
        pass


def test_margins_are_those_of_the_textbook():
    assert share(500, 1000).margin == pytest.approx(0.0309, abs=1e-4)
    assert share(0, 1000).margin == pytest.approx(0.0038, abs=1e-4)
    assert mean([1, 3] * 50).margin == pytest.approx(0.196, abs=1e-3)


def test_a_fight_that_nobody_can_win_stops_undecided():
    result = forecast([Entrant(Boxer(1, 1), side) for side in (0, 1)], 5)
    assert (result.undecided.value, result.wins.value, result.lengths) == (1, 0, {MOST_ROUNDS: 5})


def test_running_out_of_time_gives_fewer_fights():
    answers = iter([True, True, False])
    assert forecast([Entrant(Boxer(5, 4), side) for side in (0, 1)], has_time=answers.__next__).fights == 3


def test_a_remembered_rule_answers_as_the_rule_does_and_runs_once_for_the_same_faces():
    calls = []

    def rule(dice):
        first = dice.roll(3, Choice.TARGET)
        return first, first > 1 and dice.roll(first, Choice.TARGET)

    remembered = Remembered(lambda dice: calls.append(1) or rule(dice))
    one, other = RandomDice(5), RandomDice(5)
    assert [remembered(one) for _ in range(200)] == [rule(other) for _ in range(200)]
    assert len(calls) == 1 + 2 + 3
    assert remembered(Faces(3, 2)) == (3, 2)


def test_a_harder_goal_takes_more_foes_and_passes_over_a_creature_that_cannot_meet_it():
    party, giant, rat = [Entrant(Boxer(20, 6), 0)] * 4, Entrant(Boxer(999, 99), 1), Entrant(Boxer(8, 4), 1)
    (easy_kind, easy), (deadly_kind, deadly) = (
        suggest(party, [giant, rat], g) for g in (Goal.EASY, Goal.DEADLY)
    )
    assert easy_kind == deadly_kind == 1
    assert forecast(party + [rat] * easy, 200).wins.value > 0.85
    assert 0.05 < forecast(party + [rat] * deadly, 200).wins.value < 0.55
