"""Horror's characters, as the shared code asks for them."""

from collections.abc import Callable, Mapping
from typing import Any

from campaigns.engine import Act
from campaigns.engine.clock import Span, Stop
from campaigns.viewer import Viewer
from characters.briefing import Briefing
from characters.game import CharactersGame
from characters.horror import drafts, loot, prompts, selectors, sheet_fields, trying, workings
from characters.horror.actions import checks, harm, passing, timers, vitals
from characters.horror.briefing import briefing
from characters.horror.figure import HorrorFigure
from characters.horror.likeness import as_creature
from characters.models import Character
from characters.prompts import Prompt
from characters.sheet_fields import SheetField
from characters.trying import Shift
from characters.workings import Working
from inventory.models import Item
from inventory.models.catalogue import Spec
from rules.dice import Dice
from rules.explain import Common, Explained, Part
from rules.grid import Gait
from rules.horror.attacks import roll_initiative
from rules.horror.body import Pace
from rules.horror.terms import RATINGS


class HorrorCharacters(CharactersGame[HorrorFigure]):
    system = "horror"
    figure = HorrorFigure
    progress = "horror_draft"
    running_timers = timers.RUNNING

    def sheet_context(self, viewer: Viewer, figure: HorrorFigure, page: str) -> dict[str, Any]:
        return selectors.sheet_context(viewer, figure, page)

    def sheet_fields(self, viewer: Viewer, figure: HorrorFigure) -> Mapping[str, SheetField]:
        return sheet_fields.fields_for(viewer, figure)

    def workings(self, viewer: Viewer, figure: HorrorFigure) -> Mapping[str, Callable[[], Working]]:
        return workings.workings_for(viewer, figure)

    def item_row(self, figure: HorrorFigure, item: Item) -> selectors.ItemRow:
        return selectors.item_row(figure, item)

    def shifts(self, viewer: Viewer, now: HorrorFigure, then: HorrorFigure, item: Item) -> list[Shift]:
        return trying.shifts(viewer, now, then, item)

    def build_of(self, viewer: Viewer, figure: HorrorFigure) -> object:
        return figure.body_for(gm=viewer.is_gm)

    def loot_context(self, viewer: Viewer) -> dict[str, Any]:
        return loot.table_context(viewer)

    def briefing(self, viewer: Viewer, creature: Spec, gear: list[Spec]) -> Briefing:
        return briefing(creature, gear)

    def as_creature(self, viewer: Viewer, figure: HorrorFigure) -> Spec:
        return as_creature(viewer, figure)

    def prompts(self, viewer: Viewer, present: list[HorrorFigure], last_roll_id: str | None) -> list[Prompt]:
        return prompts.at_the_table(viewer, present, last_roll_id)

    def skipped_the_steps(self, figure: HorrorFigure) -> bool:
        return drafts.skipped_the_steps(figure)

    def has_played(self, figure: HorrorFigure) -> bool:
        return drafts.has_played(figure)

    def roll_asked(self, act: Act, figure: HorrorFigure, key: str, difficulty: str, situation: int) -> None:
        checks.make_check(act, figure, RATINGS[key], Part(Common.SITUATION, situation))

    def roll_initiative(self, figure: HorrorFigure, dice: Dice) -> Explained:
        return roll_initiative(figure.body, dice)

    def end_turn(self, act: Act, figure: HorrorFigure) -> None:
        harm.bleed_a_turn(act, figure)

    def set_health(self, figure: HorrorFigure, value: int) -> None:
        vitals.set_health(figure, value)

    def hold_mind(self, figure: HorrorFigure) -> None:
        vitals.hold_mind(figure)

    def on_move(self, figure: HorrorFigure, gait: Gait) -> None:
        if (stance := Pace(gait.name.value).stance) is not figure.stance:
            figure.posture.stance = stance.value
            figure.posture.save()

    def on_death(self, act: Act, figure: HorrorFigure) -> None:
        harm.stop_bleeding(figure)

    def brake(self, act: Act, span: Span) -> Stop | None:
        return passing.brake(act, span)

    def pass_time(self, act: Act, span: Span) -> None:
        passing.run(act, span)

    def put_off(self, character: Character, seconds: int) -> None:
        timers.put_off(character, seconds)
