"""What this subject adds to the registries of the apps below."""

from collections.abc import Iterator
from functools import partial

from django.utils.translation import gettext_lazy as _

from campaigns.forms.named_rolls import NAMED_ROLLS, Roll
from campaigns.selectors import names
from campaigns.viewer import Viewer
from campaigns.writing import links
from campaigns.writing.taps import LINK_TAPS, Tap
from story.tables.actions import roll_table
from story.tables.habitats import Habitats
from story.tables.selectors import habitats, known_tables, table_cards, table_ids
from world.encounters.drawing import OWN_TABLES
from world.search import subjects


def _subjects(viewer: Viewer) -> Iterator[subjects.Subject]:
    areas = list(habitats(viewer))
    for table in known_tables(viewer):
        url = viewer.address("random-table", table.pk)
        rows = [table.text] if viewer.is_gm else []
        yield subjects.about(
            table.name, url, table.pk, *rows, to=[area.area_id for area in areas if area.table_id == table.pk]
        )


def _named_rolls(viewer: Viewer) -> Iterator[tuple[str, Roll]]:
    return ((card.name, partial(roll_table, table_id=card.id)) for card in table_cards(viewer))


def _tap(viewer: Viewer, target_id: str, *, secret: bool) -> Tap | None:
    if not viewer.plays or target_id not in table_ids(viewer):
        return None
    url = viewer.address("roll-table", target_id)
    return Tap(_("In secret"), f"{url}?secret=1") if secret else Tap(_("Roll"), url)


def register() -> None:
    OWN_TABLES.add(Habitats())
    NAMED_ROLLS.add(_named_rolls)
    LINK_TAPS.add(partial(_tap, secret=False), partial(_tap, secret=True))
    subjects.SOURCES.add((_("Random tables"), _subjects))
    links.LINK_SOURCES.add(subjects.names_in(_subjects))
    names.NAMED.add(names.Naming("story.randomtable"))
    names.LINKING.add("story.randomtable")
