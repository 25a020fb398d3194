"""Lists every page and dialog of a demo site. `main` runs in that site's shell: `site.python`."""

import json
from html import escape
from urllib.parse import urlsplit

from django.contrib import admin
from django.test.utils import override_settings
from django.urls import resolve, reverse

from campaigns.actions.accounts import reset_link
from campaigns.actions.founding import found_campaign
from campaigns.engine import Intent
from campaigns.models import Campaign, Invitation, User
from campaigns.viewer import viewer_for
from characters.horror.actions import creation as horror
from characters.zone.actions import creation as zone
from demo.cast import rolling
from demo.demos import DEMOS
from rules.horror.terms import Stat
from tests.demo_site import add_what_the_demo_lacks
from tests.visiting import visit
from tests.walking import addresses, all_routes, arguments_of, crawl, fill, logged_in


def _stop(user, page, opens=None):
    """A page, or what opens on it from the address `opens`."""
    return {"user": user, "page": page, "opens": opens, "route": resolve(urlsplit(opens or page).path).route}


def _is_html(seen):
    return seen.status == 200 and "'Content-Type': 'text/html" in seen.text


def _stops(user, urls, home):
    """The pages among these addresses, and one dialog or inline editor a route, on a page that offers it."""
    browser, htmx = logged_in(user), logged_in(user, htmx=True)
    answers = {url: seen.text for url in urls if _is_html(seen := visit(htmx, "GET", url))}
    pages = {url: text for url, text in answers.items() if "<html" in text}
    stops, openings = [_stop(user, url) for url in pages], {}
    for url in [url for url in answers if url not in pages]:
        offering = [page for page, text in pages.items() if f'hx-get="{escape(url)}"' in text]
        if offering or 'id="dialog-title"' in answers[url]:
            stop = _stop(user, (offering or [home])[0], url)
            openings.setdefault(stop["route"], stop)
        elif _is_html(whole := visit(browser, "GET", url)) and "<html" in whole.text:
            stops.append(_stop(user, url))
    return [*stops, *openings.values()]


def _zone_draft(player):
    draft = {"character_id": zone.begin(player, name="Draft").value}
    zone.describe(player, step=2, values={"age": 30}, **draft)
    zone.roll_stats(player, **draft)
    zone.choose_focus(player, focus=["medicine", "blades"], **draft)
    zone.choose_traits(player, keys=[], **draft)
    zone.roll_budget(player, **draft)
    return draft


def _horror_draft(player):
    draft = {"character_id": horror.begin(player, values={"name": "Draft"}).value}
    horror.roll_stat_points(rolling(player, 4), **draft)
    horror.share_stats(player, stats=dict.fromkeys(Stat, 5), **draft)
    horror.roll_skill_points(player, **draft)
    horror.buy_skills(player, skills={}, branches={}, **draft)
    return draft


def _creation(slug, system):
    """The demo has no unfinished character, so this makes one that has reached the last steps."""
    player = Intent(viewer_for(User.objects.get(username="player1"), slug))
    draft = {"zone": _zone_draft, "horror": _horror_draft}[system](player)
    return [
        reverse(f"{system}-creation-step", kwargs={"slug": slug, "number": number, **draft})
        for number in range(1, 10)
    ]


def _new_campaign(system):
    """Its pages, while they are still empty."""
    home = found_campaign(gm=User.objects.get(username="gm"), name="New", system=system).get_absolute_url()
    urls = [found[0] for found in crawl(logged_in("gm"), home).values()]
    return [stop for stop in _stops("gm", urls, home) if not stop["opens"]]


def _game(system, user):
    campaign = Campaign.objects.get(slug=DEMOS[system].slug)
    urls = [url for found in addresses(campaign).values() for url in found]
    urls += _creation(campaign.slug, system)
    return _stops(user, urls, f"/c/{campaign.slug}/") + (_new_campaign(system) if user == "gm" else [])


def _accounts():
    routes = [route for route in all_routes() if not route.startswith(("c/", "admin/", "api/", "live/"))]
    urls = [fill(route, {}) for route in routes if not arguments_of(route)]
    gm = User.objects.get(username="gm")
    urls += [reverse("join", args=[Invitation.objects.first().token])]
    links = [reset_link(gm)[0], reverse("join", args=["spent"]), "/c/missing/"]
    return [
        *(stop for user in (None, "gm", "outsider") for stop in _stops(user, urls, "/")),
        *(_stop("gm" if url.startswith("/c/") else None, url) for url in links),
    ]


def _admin():
    """Every table's list and form. The pages that all tables share are taken from Zone's items."""
    first_rows = {model._meta.db_table: model.objects.first() for model in admin.site._registry}
    urls = []
    for route, name in all_routes().items():
        table, _, view = (name or "").rpartition("_")
        if view in ("add", "import", "history", "delete") and table not in (
            "inventory_zoneitem",
            "campaigns_user",
        ):
            continue
        row = first_rows.get(table)
        values = {"object_id": row and row.pk, "app_label": "inventory", "id": 1, "user_id": 1}
        if route.startswith("admin/") and set(arguments_of(route)) <= set(values) and name:
            urls.append(fill(route, values))
    return [*_stops("admin", urls, "/admin/"), _stop(None, reverse("admin:login"))]


@override_settings(ALLOWED_HOSTS=["testserver"], REQUESTS_A_MINUTE=0)
def main(part):
    """Prints the stops of `accounts`, `admin` or `GAME-USER` as JSON."""
    if not Invitation.objects.exists():
        add_what_the_demo_lacks()
    other = {"accounts": _accounts, "admin": _admin}.get(part)
    print(json.dumps(other() if other else _game(*part.split("-"))))
