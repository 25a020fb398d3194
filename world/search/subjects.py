"""The named things of a campaign, as far as one viewer knows them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from campaigns.memory import remembered_as_is, remembered_by_value, rows_by, rows_of, unnoted
from campaigns.registry import Registry
from campaigns.selectors.names import Naming
from campaigns.selectors.rules import own_rules
from campaigns.viewer import Viewer
from campaigns.words import Text, in_words
from campaigns.writing import markdown
from campaigns.writing.gm_only import as_read
from campaigns.writing.links import LinkSource
from characters.models import Detail, Status
from characters.selectors import kept_by, known_to
from inventory.models import FormerName, Item
from inventory.models.catalogue import UNIDENTIFIED, identified, name_of
from inventory.selectors import SHARED, catalogue_for, containers
from rules.explain import Named
from rules.text import fold
from scenes.models import Pin
from scenes.selectors import library_for
from world.catalogue import selectors as catalogue
from world.folders.selectors import link_names, names_of
from world.quests.selectors import quest_cards
from world.search.haystack import Haystack
from world.selectors import places
from world.trade.selectors import trader_cards


@dataclass(frozen=True)
class Subject:
    name: str
    url: str
    aliases: tuple[str, ...] = ()  # its names in each language
    texts: tuple[str, ...] = ()
    where: Text = ""
    id: str = ""  # by which a link finds it under another name
    written: tuple[str, ...] = ()  # the Markdown of it that the viewer may read, for its links
    refers_to: tuple[str, ...] = ()  # the ids of what it names outside its texts, such as its place

    @cached_property
    def folded_names(self) -> str:
        return fold(" ".join((self.name, *self.aliases)))

    @cached_property
    def folded(self) -> str:
        return fold(" ".join((self.name, *self.aliases, *self.texts)))


_FOLDED = attrgetter("folded")


def _words(*texts: str) -> tuple[str, ...]:
    return tuple(map(markdown.plain, texts))


def about(name: str, url: str, key: str, *written: str, where: Text = "", to: Iterable[str] = ()) -> Subject:
    """Something that is described in Markdown, and refers `to` these ids."""
    return Subject(name, url, (), _words(*written), where, key, written, tuple(to))


def characters(viewer: Viewer) -> Iterator[Subject]:
    kept = set(kept_by(viewer).values_list("pk", flat=True))
    keys = ("biography", "gm_notes") if viewer.is_gm else ("biography",)
    texts: dict[str, list[str]] = {}
    for detail in Detail.objects.filter(character__in=kept_by(viewer), key__in=keys).order_by("key"):
        texts.setdefault(detail.character_id, []).append(detail.text)
    for each in known_to(viewer).exclude(status=Status.PREPARED).order_by("is_npc", "name", "tag"):
        url = viewer.address("sheet", each.pk) if each.pk in kept else viewer.address("characters")
        yield Subject(str(each), url, (each.name, each.name_en), _words(*texts.get(each.pk, ())), id=each.pk)


class _Label(NamedTuple):
    id: str
    name: Named
    true_name: Named
    description: Named


def _label(item: Item) -> _Label | None:
    told = {} if item.unidentified else item.spec
    description = Named(told.get("description_ru", ""), told.get("description_en", ""))
    return None if item.natural else _Label(item.pk, item.name, name_of(identified(item.spec)), description)


@remembered_by_value
def _labels(campaign_id: int, container_id: str) -> tuple[_Label, ...]:
    """A shot or a repair changes an item and leaves these, and so every link and mention, as they were."""
    return tuple(filter(None, rows_of(Item, container_id=container_id).for_each(_label).values()))


def _item(viewer: Viewer, label: _Label, url: str, where: Text) -> Subject:
    """An unidentified thing answers to its true name only for the GM."""
    names = [label.name, label.true_name] if viewer.is_gm else [label.name]
    aliases = tuple(text for name in names for text in (name.ru, name.en))
    return Subject(in_words(label.name), url, aliases, (in_words(label.description),), where, label.id)


@remembered_as_is
def _held(viewer: Viewer, container_id: str, url: str, where: str) -> Haystack[Subject]:
    labels = _labels(viewer.campaign.pk, container_id)
    return Haystack((_item(viewer, label, url, where) for label in labels), _FOLDED)


@remembered_as_is
def _holders(viewer: Viewer) -> list[tuple[str, str, str]]:
    kept = kept_by(viewer).exclude(status=Status.PREPARED).order_by("is_npc", "name", "tag")
    shared = containers(viewer, *SHARED)
    return [
        *((each.container_id, viewer.address("sheet", each.pk), str(each)) for each in kept),
        *((each.pk, viewer.address("table"), str(_("Shared things"))) for each in shared),
    ]


def _by_holder(viewer: Viewer) -> list[Haystack[Subject]]:
    holders = _holders(viewer)
    unnoted(lambda: rows_by(Item, "container_id", [key for key, *_rest in holders]))  # in one query
    return [_held(viewer, *holder) for holder in holders]


def items(viewer: Viewer) -> Iterator[Subject]:
    return chain.from_iterable(_by_holder(viewer))


def map_places(viewer: Viewer) -> Iterator[Subject]:
    page = viewer.address("map")
    for place in places.known_places(viewer):
        card = places.place_card(viewer, place)
        to = [place.faction_id] if place.faction_id and card.faction else []
        yield about(card.name, f"{page}#{card.id}", card.id, card.text, card.notes, where=card.faction, to=to)
    for marker in places.known_markers(viewer):
        yield Subject(
            marker.name, f"{page}#{marker.pk}", (), _words(marker.text), str(marker.owner), marker.pk
        )
    for area in places.known_territories(viewer):
        yield Subject(area.name, f"{page}#{area.pk}", where=area.faction.name, id=area.pk)
    for road in places.known_roads(viewer):
        yield Subject(road.name, f"{page}#{road.pk}", where=str(_("Road")), id=road.pk)


def factions(viewer: Viewer) -> Iterator[Subject]:
    for faction in places.known_factions(viewer):
        card = places.faction_card(viewer, faction)
        url = f"{viewer.address('factions')}#f{card.id}"
        yield about(card.name, url, card.id, card.text, card.notes)


def traders(viewer: Viewer) -> Iterator[Subject]:
    page = viewer.address("traders")
    for card in trader_cards(viewer):
        yield about(card.name, f"{page}#t{card.id}", card.id, card.text, card.notes, where=card.place)


def quests(viewer: Viewer) -> Iterator[Subject]:
    page = viewer.address("world")
    for card in quest_cards(viewer):
        url = f"{page}#q{card.id}"
        yield about(card.name, url, card.id, card.text, card.notes, where=card.giver, to=[card.place_id])


def scenes(viewer: Viewer) -> Iterator[Subject]:
    library = library_for(viewer)
    pins = rows_by(Pin, "scene_id", [scene.pk for scene in library])
    for scene in library:
        pinned = (text for pin in pins[scene.pk].all() for text in (pin.label, pin.text))
        texts = (scene.text, *_words(scene.notes), *pinned)
        url = viewer.address("edit-scene", scene.pk)
        yield Subject(str(scene), url, texts=texts, id=scene.pk, written=(scene.notes,))


def house_rules(viewer: Viewer) -> Iterator[Subject]:
    if row := own_rules(viewer):
        text = as_read(row.text, by_gm=viewer.is_gm)
        url, words = f"{viewer.address('rules')}#house-rules", markdown.plain(text, for_gm=viewer.is_gm)
        yield Subject(str(_("House rules")), url, texts=(words,), id=row.pk, written=(text,))


Source = Callable[[Viewer], Iterator[Subject]]
# There are few enough of these in a campaign to read them all.
SOURCES = Registry[tuple[Text, Source]](
    (_("Characters"), characters),
    (_("Places"), map_places),
    (_("Factions"), factions),
    (_("Traders"), traders),
    (_("Quests"), quests),
    (_("Scenes"), scenes),
    (_("Items"), items),
    (_("Rules"), house_rules),
)


@remembered_as_is
def _subjects(viewer: Viewer, source: Source) -> Haystack[Subject]:
    return Haystack(source(viewer), _FOLDED)


def haystacks(viewer: Viewer, source: Source) -> list[Haystack[Subject]]:
    """Items are remembered holder by holder, since nearly every action changes one."""
    return _by_holder(viewer) if source is items else [_subjects(viewer, source)]


def subjects(viewer: Viewer, source: Source) -> Iterable[Subject]:
    return chain.from_iterable(haystacks(viewer, source))


def _names(source: Source, viewer: Viewer) -> Iterator[tuple[str, str, str]]:
    found = subjects(viewer, source)
    return ((name, each.id, each.url) for each in found for name in (each.name, *each.aliases) if name)


def names_in(source: Source) -> LinkSource:
    return partial(_names, source)


def _catalogue_names(viewer: Viewer) -> Iterator[tuple[str, str, str]]:
    card = viewer.address("about-item")
    rows = catalogue_for(viewer).prefetch_related(None).values("key", "name_ru", "name_en")
    for spec in rows:
        for name in filter(None, (spec.get("name_ru"), spec.get("name_en"))):
            yield name, spec["key"], f"{card}?key={spec['key']}"


def _former_catalogue_names(viewer: Viewer) -> Iterator[tuple[str, str, str]]:
    card, rows = viewer.address("about-item"), catalogue_for(viewer)
    names = FormerName.objects.filter(table=rows.model._meta.label_lower, key__in=rows.values("key"))
    for name, key in names.order_by("pk").values_list("name", "key"):
        yield name, key, f"{card}?key={key}"


def _item_names(ru: str, en: str, look_ru: str, look_en: str, unidentified: str) -> tuple[str, str]:
    return (look_ru, look_en) if unidentified else (ru, en)


_held_names = names_in(items)
# An item's name leads to its card in the catalogue, or failing that to whoever holds it.
LINK_SOURCES: list[LinkSource] = [
    *(names_in(source) for _title, source in SOURCES if source is not items),
    link_names,
    _catalogue_names,
    _former_catalogue_names,
    _held_names,
    catalogue.names,
]
_SPEC_NAMES = ("spec__name_ru", "spec__name_en")
NAMED = [
    *(
        Naming(f"world.{kind}")
        for kind in ("place", "marker", "road", "territory", "faction", "trader", "quest")
    ),
    Naming("scenes.scene"),
    Naming(
        "world.note",
        ("title", "folder"),
        names=lambda title, folder: names_of(title, folder) if title else (),
    ),
    Naming(
        "characters.character",
        ("name", "name_en", "tag"),
        names=lambda ru, en, tag: (ru, en, f"{ru} {tag}".strip(), en and f"{en} {tag}"),
    ),
    Naming(
        "inventory.item",
        (*_SPEC_NAMES, "spec__unidentified_ru", "spec__unidentified_en", f"spec__{UNIDENTIFIED}"),
        names=_item_names,
        only_for=_held_names,
    ),
    Naming("inventory.ownitem", _SPEC_NAMES, key="spec__key"),
]
LINKING = [
    "campaigns.ownrules",
    "scenes.scene",
    *(f"world.{kind}" for kind in ("note", "place", "faction", "trader", "quest")),
]
