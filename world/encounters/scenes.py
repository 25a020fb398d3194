"""What each kind of encounter becomes in play."""

from collections.abc import Callable
from typing import Any

from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, gm_and
from campaigns.engine.clock import DAY
from campaigns.words import Text, as_name, listed, phrase, word
from campaigns.words.amounts import in_days
from characters.actions.loot import tell_contents
from characters.actions.vitals import set_health
from characters.models import Character, Status
from combat import game as combat_game
from combat.actions.line_up import bring_in
from combat.models import Fight
from inventory.loot import add_find, new_loot
from inventory.models.catalogue import Spec, description_of, name_of
from inventory.selectors import rules_for
from rules.encounters import Encounter
from scenes.models import Side
from world.encounters.drawing import SIDES, band_names, reachable
from world.game import game_of
from world.models import Meeting, Place

SKIRMISHERS = (Side.FOES, Side.RIVALS)


def _told(meeting: Meeting) -> Text:
    return lazy(description_of, str)(meeting.story)


def _narrate(act: Act, meeting: Meeting) -> None:
    if description_of(meeting.story):
        act.say(_told(meeting), tone="talk")


def lay_out(act: Act, finds: list[dict[str, Any]], *, revealed: bool) -> None:
    """As loot, which the GM reveals in a tap if it is not `revealed` at once."""
    if not finds:
        return
    loot, stacks = new_loot(act, _("A find"), revealed=revealed), rules_for(act.campaign.system).stacks
    for position, find in enumerate(finds, 1):
        for size in [find["quantity"]] if stacks(find["spec"]) else [1] * find["quantity"]:
            add_find(loot, position, find["spec"], size)
    if revealed:
        tell_contents(act, loot)


def _creatures(meeting: Meeting) -> list[list[Spec]]:
    if len(meeting.bands) < SIDES[Encounter(meeting.kind)]:
        raise Refusal(_("The bestiary is empty. Fill it in the admin, then roll again."))
    return [[band["creature"]] * band["count"] for band in meeting.bands]


def _enemy(act: Act, meeting: Meeting, party: list[Character]) -> None:
    creatures = [creature for band in _creatures(meeting) for creature in band]
    _narrate(act, meeting)
    bring_in(act, [character.pk for character in party], creatures)


def _skirmish(act: Act, meeting: Meeting, party: list[Character]) -> None:
    one, other = _creatures(meeting)
    fights = Fight.objects.filter(campaign=act.campaign, ended=False)
    if fights.exists():
        raise Refusal(_("A skirmish is a fight of its own. End the present one first."))
    _narrate(act, meeting)
    act.say(phrase(_("A skirmish ahead: %(sides)s"), sides=listed(band_names(meeting), " ↔ ")), tone="warn")
    bring_in(act, [], one + other, sides=[SKIRMISHERS[0]] * len(one) + [SKIRMISHERS[1]] * len(other))
    meeting.fight = fights.get()


def _corpse(act: Act, meeting: Meeting, party: list[Character]) -> None:
    [[creature, *_others]] = _creatures(meeting)
    figure = combat_game.game_of(act.viewer).spawn(act, creature, hidden=False)
    set_health(figure, 0)
    figure.character.status = Status.DEAD
    figure.character.save()
    _narrate(act, meeting)
    act.say(phrase(_("A body is found: %(who)s"), who=figure))
    game_of(act.viewer).lay_out(act, figure, meeting.threat)


def _words(act: Act, meeting: Meeting, party: list[Character]) -> None:
    if not description_of(meeting.story):
        raise Refusal(_("Write what happens first, or choose another kind of encounter."))
    _narrate(act, meeting)


def _message(act: Act, meeting: Meeting, party: list[Character]) -> None:
    readers = reachable(act.viewer, [character.pk for character in party])
    if not readers:
        raise Refusal(_("Nobody here has anything to receive a message with."))
    if not description_of(meeting.story):
        raise Refusal(_("Write what happens first, or choose another kind of encounter."))
    for reader in readers:
        act.say(phrase(_("A message → %(who)s"), who=reader), reader.keepers)
    act.say(_told(meeting), gm_and(*(reader.owner_id for reader in readers)), tone="talk")


def _location(act: Act, meeting: Meeting, party: list[Character]) -> None:
    if meeting.point is None:
        raise Refusal(_("They are not on the map, so the location has nowhere to appear."))
    story, days = meeting.story, meeting.story.get("days", 1)
    name = name_of(story) if str(word(name_of(story))) else as_name(Place.Kind.FOUND.label)
    texts = [story.get("description_ru", ""), story.get("description_en", "")]
    place = Place.objects.create(
        campaign=act.campaign,
        kind=Place.Kind.FOUND,
        name=str(word(name)),
        text=description_of(story),
        wordings={"name": [name.ru, name.en], "text": texts},
        x=meeting.point[0],
        y=meeting.point[1],
        threat=meeting.threat,
        expires=act.campaign.clock.seconds + days * DAY,
    )
    act.say(phrase(_("Discovered: %(what)s"), what=place), tone="good")
    _narrate(act, meeting)
    act.say(phrase(_("It will be gone in %(days)s"), days=in_days(days)), GM)


SCENES: dict[Encounter, Callable[[Act, Meeting, list[Character]], None]] = {
    Encounter.ENEMY: _enemy,
    Encounter.SKIRMISH: _skirmish,
    Encounter.CORPSE: _corpse,
    Encounter.MESSAGE: _message,
    Encounter.LOCATION: _location,
    Encounter.NEUTRAL: _words,
    Encounter.GM_CHOICE: _words,
    Encounter.NOTHING: _words,
}
