"""Zone's characters, as the shared code asks for them."""

from collections.abc import Callable, Mapping
from typing import Any

from campaigns.engine import Act
from campaigns.engine.clock import Span, Stop
from campaigns.viewer import Viewer
from characters.briefing import Briefing
from characters.game import CharactersGame
from characters.prompts import Prompt
from characters.sheet_fields import SheetField
from characters.trying import Shift
from characters.workings import Working
from characters.zone import drafts, loot, prompts, selectors, sheet_fields, trying, workings
from characters.zone.actions import checks, harm, passing, tally, vitals, xp
from characters.zone.briefing import briefing
from characters.zone.figure import ZoneFigure, rated
from characters.zone.likeness import as_creature
from inventory.models import Item
from inventory.models.catalogue import Spec
from rules.dice import Dice
from rules.explain import Explained
from rules.zone.checks import roll_initiative


class ZoneCharacters(CharactersGame[ZoneFigure]):
    system = "zone"
    figure = ZoneFigure
    progress = "zone_draft"

    def sheet_context(self, viewer: Viewer, figure: ZoneFigure, page: str) -> dict[str, Any]:
        return selectors.sheet_context(viewer, figure, page)

    def sheet_fields(self, viewer: Viewer, figure: ZoneFigure) -> Mapping[str, SheetField]:
        return sheet_fields.fields_for(viewer, figure)

    def workings(self, viewer: Viewer, figure: ZoneFigure) -> Mapping[str, Callable[[], Working]]:
        return workings.workings_for(viewer, figure)

    def item_row(self, figure: ZoneFigure, item: Item) -> selectors.ItemRow:
        return selectors.item_row(figure, item)

    def shifts(self, viewer: Viewer, now: ZoneFigure, then: ZoneFigure, item: Item) -> list[Shift]:
        return trying.shifts(viewer, now, then, item)

    def build_of(self, viewer: Viewer, figure: ZoneFigure) -> object:
        return figure.body, figure.stats_known_to(viewer)

    def loot_context(self, viewer: Viewer) -> dict[str, Any]:
        return loot.table_context(viewer)

    def briefing(self, viewer: Viewer, creature: Spec, gear: list[Spec]) -> Briefing:
        return briefing(viewer, creature, gear)

    def as_creature(self, viewer: Viewer, figure: ZoneFigure) -> Spec:
        return as_creature(figure)

    def prompts(self, viewer: Viewer, present: list[ZoneFigure], last_roll_id: str | None) -> list[Prompt]:
        return prompts.at_the_table(viewer, present, last_roll_id)

    def skipped_the_steps(self, figure: ZoneFigure) -> bool:
        return drafts.skipped_the_steps(figure)

    def has_played(self, figure: ZoneFigure) -> bool:
        return drafts.has_played(figure)

    def roll_asked(self, act: Act, figure: ZoneFigure, key: str, difficulty: str, situation: int) -> None:
        checks.make_check(act, figure, rated(key), difficulty, situation, asked=True)

    def roll_initiative(self, figure: ZoneFigure, dice: Dice) -> Explained:
        return roll_initiative(figure.body, dice)

    def end_turn(self, act: Act, figure: ZoneFigure) -> None:
        harm.bleed(act, figure)

    def set_health(self, figure: ZoneFigure, value: int) -> None:
        vitals.set_health(figure, value)

    def hold_mind(self, figure: ZoneFigure) -> None:
        vitals.hold_mind(figure)

    def on_damage(self, act: Act, figure: ZoneFigure, amount: int) -> None:
        tally.count_damage(act, figure, amount)

    def on_death(self, act: Act, figure: ZoneFigure) -> None:
        harm.stop_bleeding(figure, list(figure.bleedings))
        xp.reward_killer(act, figure)

    def brake(self, act: Act, span: Span) -> Stop | None:
        return passing.brake(act, span)

    def pass_time(self, act: Act, span: Span) -> None:
        passing.run(act, span)
