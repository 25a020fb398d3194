"""Horror's characters, as the shared code asks for them."""

from typing import Any

from campaigns.engine import Act
from campaigns.engine.clock import Span, Stop
from campaigns.viewer import Viewer
from characters.game import CharactersGame
from characters.horror import drafts, loot, prompts, selectors
from characters.horror.actions import passing, timers
from characters.horror.figure import HorrorFigure
from characters.models import Character
from characters.prompts import Prompt
from inventory.models import Item


class HorrorCharacters(CharactersGame[HorrorFigure]):
    system = "horror"
    figure = HorrorFigure
    progress = "horror_draft"
    running_timers = timers.RUNNING

    def sheet_context(self, viewer: Viewer, figure: HorrorFigure, page: str) -> dict[str, Any]:
        return selectors.sheet_context(viewer, figure, page)

    def item_row(self, figure: HorrorFigure, item: Item) -> selectors.ItemRow:
        return selectors.item_row(figure, item)

    def loot_context(self, viewer: Viewer) -> dict[str, Any]:
        return loot.table_context(viewer)

    def prompts(self, viewer: Viewer, present: list[HorrorFigure], last_roll_id: str | None) -> list[Prompt]:
        return prompts.at_the_table(viewer, present, last_roll_id)

    def skipped_the_steps(self, figure: HorrorFigure) -> bool:
        return drafts.skipped_the_steps(figure)

    def has_played(self, figure: HorrorFigure) -> bool:
        return drafts.has_played(figure)

    def brake(self, act: Act, span: Span) -> Stop | None:
        return passing.brake(act, span)

    def pass_time(self, act: Act, span: Span) -> None:
        passing.run(act, span)

    def put_off(self, character: Character, seconds: int) -> None:
        timers.put_off(character, seconds)
