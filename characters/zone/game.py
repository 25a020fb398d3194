"""Zone's characters, as the shared code asks for them."""

from typing import Any

from campaigns.engine import Act
from campaigns.engine.clock import Span, Stop
from campaigns.viewer import Viewer
from characters.game import CharactersGame
from characters.prompts import Prompt
from characters.zone import drafts, loot, prompts, selectors
from characters.zone.actions import passing
from characters.zone.figure import ZoneFigure
from inventory.models import Item


class ZoneCharacters(CharactersGame[ZoneFigure]):
    system = "zone"
    figure = ZoneFigure
    progress = "zone_draft"

    def sheet_context(self, viewer: Viewer, figure: ZoneFigure, page: str) -> dict[str, Any]:
        return selectors.sheet_context(viewer, figure, page)

    def item_row(self, figure: ZoneFigure, item: Item) -> selectors.ItemRow:
        return selectors.item_row(figure, item)

    def loot_context(self, viewer: Viewer) -> dict[str, Any]:
        return loot.table_context(viewer)

    def prompts(self, viewer: Viewer, present: list[ZoneFigure], last_roll_id: str | None) -> list[Prompt]:
        return prompts.at_the_table(viewer, present, last_roll_id)

    def skipped_the_steps(self, figure: ZoneFigure) -> bool:
        return drafts.skipped_the_steps(figure)

    def has_played(self, figure: ZoneFigure) -> bool:
        return drafts.has_played(figure)

    def brake(self, act: Act, span: Span) -> Stop | None:
        return passing.brake(act, span)

    def pass_time(self, act: Act, span: Span) -> None:
        passing.run(act, span)
