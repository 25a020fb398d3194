"""Finding a real address for every route."""

import re
from collections import defaultdict
from html.parser import HTMLParser
from itertools import islice, product
from urllib.parse import urljoin, urlsplit

from django.apps import apps
from django.contrib.admindocs.views import simplify_regex
from django.test import Client
from django.urls import Resolver404, URLResolver, get_resolver, resolve

from archives.adventure.bundled import bundled_for
from archives.campaign.scope import path_to_campaign
from campaigns.models import Entry, Tracked, User
from characters.models import Character
from inventory.models import Find, Item, Loot
from inventory.zone.models import ZoneEffect
from rules.games import GAMES
from scenes.models import Cache, Door, Hazard, Scene
from story.clues.models import Clue, ClueSpot, Thread
from story.people.models import Person, Tie
from tests.visiting import visit

_ARGUMENT = re.compile(r"<(?:\w+:)?(\w+)>")
_MENUS = ("item-menu", "row-menu", "place-more")  # a page fetches them later; each has other links


def all_routes(patterns=None, prefix=""):
    """{route: name}, where a route reads as in `resolve().route`."""
    routes = {}
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + (str(pattern.pattern).removeprefix("^") if prefix else str(pattern.pattern))
        is_folder = isinstance(pattern, URLResolver)
        routes |= all_routes(pattern.url_patterns, route) if is_folder else {route: pattern.name}
    return routes


def arguments_of(route):
    return _ARGUMENT.findall(simplify_regex(route) if "(?P" in route else route)


def fill(route, values):
    path = simplify_regex(route) if "(?P" in route else f"/{route}"
    return _ARGUMENT.sub(lambda match: str(values[match[1]]), path)


class Page(HTMLParser):
    """The addresses on a page, and what its first POST form would send with its blanks filled in."""

    def __init__(self, html):
        super().__init__()
        self.links, self.data, self._select = [], {}, None
        self.feed(html)

    def handle_endtag(self, tag):
        if tag == "select":
            self._select = None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.links += [
            attrs[name] for name in ("href", "src", "action", "hx-get", "hx-post") if attrs.get(name)
        ]
        self.links += [
            value for name, value in attrs.items() if name.startswith("data-") and name.endswith("url")
        ]
        for tile in (attrs.get("data-tiles") or "").split()[:1]:  # a board's script asks for these
            self.links.append(f"{attrs['data-tile']}at={tile.rpartition(',')[0]}")
        name, kind = attrs.get("name"), attrs.get("type")
        if tag == "select":
            self._select = name
        elif tag == "option" and attrs.get("value") and self._select:
            self.data.setdefault(self._select, attrs["value"])
        elif tag in ("input", "textarea") and name and kind != "file" and name not in ("token", "faces"):
            if kind == "radio" or (kind == "checkbox" and "checked" in attrs):
                self.data.setdefault(name, attrs.get("value", "on"))
            elif kind != "checkbox":
                self.data[name] = attrs.get("value") or ("" if kind == "hidden" else "1")


def crawl(client, start, most=3, also=(), seen=None):
    """{route: addresses} found by following links: a few for each route and character.

    `seen` is given the answer at each.
    """
    found, counts = defaultdict(list), defaultdict(int)
    queue, known = [start + path for path in ("", *also)], {start}
    while queue:
        url = queue.pop(0)
        try:
            match = resolve(urlsplit(url).path)
        except Resolver404:
            continue
        kind = (match.route, match.kwargs.get("character_id"))
        counts[kind] += 1
        enough = counts[kind] > (1 if kind[1] else most)
        if (enough and match.url_name not in _MENUS) or not url.startswith(start):
            continue
        page = visit(client, "GET", url)
        if not enough:
            found[match.route].append(url)
            if seen is not None:
                seen[url] = page
        links = (urljoin(url, link).partition("#")[0] for link in dict.fromkeys(Page(page.text).links))
        fresh = [link for link in dict.fromkeys(links) if link not in known and link.startswith("/")]
        known.update(fresh)
        queue += fresh
    return found


def rows_of_every_kind(campaign):
    models = [model for model in apps.get_models() if issubclass(model, Tracked)]
    own = (model.objects.filter(**{path_to_campaign(model): campaign}) for model in models)
    return [pk for each in own for pk in each.values_list("pk", flat=True)[:2]]


def guesses(route, known, rows):
    """Addresses for a route that no page links to: `known` values by argument, else ids of `rows`."""
    names = arguments_of(route)
    options = [known.get(name) or (rows if name.endswith("_id") else [1]) for name in names]
    return [fill(route, dict(zip(names, values, strict=True))) for values in islice(product(*options), 300)]


def known_arguments(campaign):
    in_play = Character.objects.filter(campaign=campaign).exclude(status="draft")
    characters = in_play.order_by("is_npc", "name", "tag")
    items = Item.objects.filter(container__campaign=campaign)
    open_loot = Loot.objects.filter(campaign=campaign, closed=False)
    open_scene = {"scene__opening__campaign": campaign}
    own_items = list(items.filter(container=characters[0].container).values_list("pk", flat=True))
    return {
        "slug": [campaign.slug],
        "character_id": list(characters.values_list("pk", flat=True)),
        "entry_id": list(Entry.objects.filter(campaign=campaign).values_list("pk", flat=True)[:3]),
        "item_id": own_items,
        "key": [
            ZoneEffect.objects.earliest("key").key,
            "stat-strength",
            "fists",
            items.exclude(spec__has_key="natural")[0].key,
        ],
        **{f"{name}_id": own_items[:1] for name in ("accessory", "ammunition", "fuel")},
        "find_id": list(Find.objects.filter(loot__campaign=campaign).values_list("pk", flat=True)[:1]),
        "loot_id": [loot.pk for loot in sorted(open_loot, key=lambda loot: not loot.figures)],
        "scene_id": list(Scene.objects.filter(campaign=campaign).values_list("pk", flat=True)),
        "hazard_id": list(Hazard.objects.filter(scene__campaign=campaign).values_list("pk", flat=True)[:1]),
        "door_id": list(Door.objects.filter(**open_scene, locked=True).values_list("pk", flat=True)),
        "cache_id": list(Cache.objects.filter(**open_scene).values_list("pk", flat=True)),
        "person_id": list(Person.objects.filter(campaign=campaign).values_list("pk", flat=True)),
        "tie_id": list(Tie.objects.filter(campaign=campaign).values_list("pk", flat=True)),
        "clue_id": list(Clue.objects.filter(campaign=campaign).values_list("pk", flat=True)),
        "thread_id": list(Thread.objects.filter(campaign=campaign).values_list("pk", flat=True)),
        "adventure": [each.key for each in bundled_for(campaign.system)],
        "spot_id": list(ClueSpot.objects.filter(**open_scene).values_list("pk", flat=True)),
        "way": ["pick"],
        "weapon_key": ["fists"],
        "outcome": ["holds"],
        "kit": ["medic", "doctor"],
        "user_id": [User.objects.get(username="player2").pk, User.objects.get(stands_in=campaign).pk],
    }


def logged_in(name, htmx=False):
    client = Client(headers={"Accept-Language": "ru", **({"HX-Request": "true"} if htmx else {})})
    if name:
        client.force_login(User.objects.get(username=name))
    return client


def addresses(campaign):
    """{route: addresses} for each of this game's routes, every one of which the GM can really reach."""
    gm, start, known = logged_in("gm", htmx=True), f"/c/{campaign.slug}/", known_arguments(campaign)
    found, rows = defaultdict(list), rows_of_every_kind(campaign)
    for client in (logged_in("gm"), logged_in("player1")):
        for route, urls in crawl(client, start, also=["search/?find=а"]).items():
            found[route] = list(dict.fromkeys(found[route] + urls))

    def exists(url):
        if arguments_of(resolve(url).route) == ["slug"]:
            return True  # whatever it acts on is named in the request's body
        answer = visit(gm, "GET", url).status
        return (visit(gm, "POST", url).status if answer == 405 else answer) != 404

    others = tuple(f"c/<slug:slug>/{system}/" for system in GAMES if system != campaign.system)
    assert [route for route in found if route.startswith(others)] == [], "a page links to another game"
    routes = [route for route in all_routes() if route.startswith("c/") and not route.startswith(others)]
    for route in routes:
        found[route] = found[route] or list(islice(filter(exists, guesses(route, known, rows)), 1))
    unreached = [route for route in routes if not found[route]]
    assert not unreached, unreached
    return {route: found[route] for route in routes}
