"""The cards, and the ways into a row's form."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from campaigns.views.base import campaign_view, show
from characters.game import game_of
from characters.selectors import kept_figure
from characters.views.custom_items import write_dialog
from inventory.forms import other_language
from inventory.models.catalogue import CREATURES, ITEMS
from world.catalogue import selectors
from world.catalogue.sections import WORDS, table_for, tables_for


@campaign_view("GET")
def cards(request: HttpRequest, viewer: Viewer, section: str = "") -> HttpResponse:
    sections = {name: WORDS[name] for name in tables_for(viewer)}
    table = table_for(viewer, section or next(iter(sections)))
    filters = selectors.filters_for(viewer, table, request.GET)
    page, found = selectors.cards_for(viewer, table, filters, request.GET)
    context = {
        "sections": sections,
        "section": table.section,
        "filters": filters,
        "page": page,
        "cards": found,
    }
    return show(request, viewer, "catalogue/page.html", context)


@campaign_view("GET")
def card(request: HttpRequest, viewer: Viewer, section: str) -> HttpResponse:
    key = request.GET.get("key", "").replace("\0", "")
    found = selectors.card_for(viewer, table_for(viewer, section), key)
    context = {"title": WORDS[section].title, "section": section, "card": found}
    return show(request, viewer, "catalogue/one.html", context)


@campaign_view("GET", "POST", gm_only=True)
def new(request: HttpRequest, viewer: Viewer, section: str) -> HttpResponse:
    """An item's form begins with its kind, and is the one that players propose in."""
    if table_for(viewer, section).section == ITEMS:
        raise Http404
    return write_dialog(request, viewer, {}, section=section, title=WORDS[section].new)


@campaign_view("GET", "POST", gm_only=True)
def copy(request: HttpRequest, viewer: Viewer, section: str, key: str) -> HttpResponse:
    """Texts in the other language stay behind: they would go on describing the original."""
    row = selectors.row_for(viewer, table_for(viewer, section), key)
    spec, own = row.definition(), selectors.own_row(viewer, section, key)
    for name in other_language(spec):
        spec.setdefault(f"{name[:-2]}{get_language()}", spec.pop(name))
    spec[f"name_{get_language()}"] = _("%(name)s (copy)") % {"name": str(row)[:100]}
    hidden = bool(own and own.hidden)
    return write_dialog(request, viewer, spec, section=section, title=WORDS[section].new, hidden=hidden)


@campaign_view("GET", "POST", gm_only=True)
def change(request: HttpRequest, viewer: Viewer, section: str, key: str) -> HttpResponse:
    """A row of the site's changes for this campaign alone."""
    row = selectors.row_for(viewer, table_for(viewer, section), key)
    own = selectors.own_row(viewer, section, key)
    spec, hidden = (own.spec, own.hidden) if own else (row.definition(), False)
    return write_dialog(request, viewer, spec, section=section, title=str(row), hidden=hidden, shared_key=key)


@campaign_view("GET", "POST", gm_only=True)
def save_foe(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    creature = game_of(viewer).as_creature(viewer, kept_figure(viewer, character_id))
    return write_dialog(request, viewer, creature, section=CREATURES, title=WORDS[CREATURES].new)
