"""The functions and filters that every template has, besides Jinja's own."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import jinja2
from django.conf import settings
from django.template import defaultfilters
from django.templatetags.static import static
from django.utils import timezone, translation
from django.utils.formats import localize

from archives import bins
from campaigns import words
from campaigns.pages import markup
from campaigns.pages.addresses import url
from campaigns.pages.panels import blank_talk_fields, voice_switch
from campaigns.pictures.selectors import face, face_url, picture_url, thumbnail
from campaigns.selectors.approvals import waiting_for
from campaigns.selectors.entry_views import in_runs
from campaigns.views.members import qr_code
from campaigns.words.amounts import in_cells, in_days, in_turns
from campaigns.words.invocation import program
from characters import panels as character_panels
from characters.by_post.selectors import open_calls
from characters.fitting_room import FittingRoom
from characters.portraits.faces import portrait_of
from characters.ready.selectors import ready_cards
from characters.selectors import drafts_for
from chat.linking import panels as chat_panels
from config.icons import icon
from config.templating.memo import memoised, part
from inventory.outlines import outline
from scenes.models.scene import DAYLIGHTS
from scenes.selectors import kept_scene
from story.clues.panels import clues_beside, clues_in
from story.people.selectors import people_behind, person_cards
from story.sessions import panels as session_panels
from story.sessions.selectors import dates_ahead, unread_recap
from story.showing.panels import handouts_at_hand
from world import panels as world_panels
from world.search.mentions import mentions_of
from world.sites.selectors import places_of_scenes
from world.trade.selectors import showcase
from world.travel.selectors import in_km, in_time


def gettext(translate: Callable[[str], str], message: str, /, **values: object) -> str:
    """`_("Unread: %(count)s", count=3)`. The result is text, and is escaped like any other."""
    text = translate(message)
    if not values:
        return text
    return text % {name: value if type(value) is int else localize(value) for name, value in values.items()}


GLOBALS: dict[str, Any] = {
    "LANGUAGES": settings.LANGUAGES,
    "memoised": memoised,
    "part": part,
    "drafts_for": drafts_for,
    "ready_cards": ready_cards,
    "kept_scene": kept_scene,
    "DAYLIGHTS": DAYLIGHTS,
    "url": url,
    "now": timezone.now,
    "icon": icon,
    "face": face,
    "face_url": face_url,
    "thumbnail": thumbnail,
    "portrait_of": portrait_of,
    "picture_url": picture_url,
    "program": program,
    "bar": markup.bar,
    "page_token": markup.page_token,
    "csrf_field": markup.csrf_field,
    "action_fields": markup.action_fields,
    "querystring": markup.querystring,
    "blank_talk_fields": blank_talk_fields,
    "voice_switch": voice_switch,
    "handouts_at_hand": handouts_at_hand,
    "waiting_requests": waiting_for,
    "roll_calls": open_calls,
    "shared_items": character_panels.shared_items,
    "table_things": character_panels.table_things,
    "fitting_room": FittingRoom,
    "outfit_of": character_panels.outfit_of,
    "outline": outline,
    "truth": character_panels.truth,
    "on_the_road": world_panels.on_the_road,
    "clues_beside": clues_beside,
    "clues_in": clues_in,
    "places_of_scenes": places_of_scenes,
    "mentions_of": mentions_of,
    "people_behind": people_behind,
    "person_cards": person_cards,
    "showcase": showcase,
    "whereabouts": world_panels.whereabouts,
    "sheet_standings": world_panels.sheet_standings,
    "sheet_holdings": world_panels.sheet_holdings,
    "plan_panel": session_panels.plan_panel,
    "dates_ahead": dates_ahead,
    "unread_recap": unread_recap,
    "qr_code": qr_code,
    "own_chat": chat_panels.own_chat,
    "campaign_chats": chat_panels.campaign_chats,
    "binned_campaigns": bins.campaigns_of,
    "binned_characters": bins.characters_of,
}

FILTERS: dict[str, Callable[..., Any]] = {
    "signed": words.signed,
    "with_dice": words.with_dice,
    "duration": words.duration,
    "markdown": markup.as_markdown,
    "facts": character_panels.facts,
    "in_cells": in_cells,
    "in_days": in_days,
    "in_turns": in_turns,
    "in_km": in_km,
    "in_runs": in_runs,
    "in_time": in_time,
    "localize": localize,
    "capfirst": defaultfilters.capfirst,
    "date": defaultfilters.date,
    "slugify": defaultfilters.slugify,
    "truncatechars": defaultfilters.truncatechars,
}


def teach(environment: jinja2.Environment, language: str) -> None:
    """An environment has one language, so it may keep what it has translated."""
    keeping = lru_cache(4096, typed=True)
    environment.globals |= GLOBALS | {
        "language": language,
        "_": partial(gettext, keeping(translation.gettext)),
        "pgettext": keeping(translation.pgettext),
        "static": keeping(static),
    }
    environment.filters |= FILTERS | {
        "word": keeping(words.in_words),
        "floatformat": keeping(defaultfilters.floatformat),
    }
