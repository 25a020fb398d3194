"""What this subject adds to the registries of the apps below."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine.follow_ups import LEARNING
from campaigns.pictures.selectors import KNOWN_PICTURES
from campaigns.selectors import names
from campaigns.writing import links
from campaigns.writing.taps import LINK_TAPS
from characters.actions.naming import NAMED_APART
from characters.actions.roster import NEW_NPCS
from characters.portraits.faces import PORTRAITS
from story.people import parts, search, selectors
from world import rows
from world.search.subjects import SOURCES


def register() -> None:
    LEARNING.add(parts.take_in, order=1)  # after the scenes have looked round
    NEW_NPCS.add(parts.adopt_npc)
    NAMED_APART.add(parts.is_a_person)
    rows.WRITTEN.add(parts.adopt_written)
    rows.RELEASING.add(parts.let_go)
    KNOWN_PICTURES.add(selectors.known_portraits)
    PORTRAITS.add(selectors.portraits_on_sheets)
    SOURCES.add((_("People"), search.people), order=-1)
    links.LINK_SOURCES.add(search.true_names, search.guises, order=-1)
    LINK_TAPS.add(selectors.shop_tap, order=1)
    links.DISGUISED.add(search.disguised)
    names.NAMED.add(
        names.Naming("story.person"), names.Naming("story.person", ("guise",), only_for=search.guises)
    )
    names.LINKING.add("story.person")
