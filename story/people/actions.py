"""Writing people and their ties, and letting the players know them."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.memory import rows_of
from campaigns.words import listed, phrase
from campaigns.writing import markdown
from characters import turns
from characters.selectors import kept_figure
from inventory.models import Container
from rules.text import fold
from story.people import parts
from story.people.meeting import link_to, meet, stir
from story.people.models import Part, Person, Tie
from story.people.selectors import kept_tie, known_person, parts_of, sheet_of, without_a_person
from world.models import Trader
from world.rows import fill


@action("people.write", gm_only=True)
def write_person(
    act: Act, *, values: dict[str, Any], person_id: str = "", met: bool = False, character_id: str = ""
) -> str:
    """`values` are columns. A new person may take an NPC's sheet for their own."""
    person = known_person(act.viewer, person_id) if person_id else Person(campaign=act.campaign)
    was, guise = str(person), person.guise
    if values.get("guise", guise) != guise:
        person.unmasked = False
    fill(act, person, values)
    if character_id:
        character = kept_figure(act.viewer, character_id).character
        if not character.is_npc or rows_of(Part, campaign_id=act.campaign.pk).first(
            character_id=character_id
        ):
            raise Refusal(_("This sheet is already someone's."))
        parts.cast(act, person, character=character)
    parts.spread(person)
    stir(act, person)
    if met and not person.met:
        meet(act, person)
    elif person_id and was != str(person) and person.witnesses.has_players:
        text = phrase(_("%(old)s now goes by: %(new)s"), old=was, new=person)
        act.say(text, person.witnesses, link=link_to(person))
    else:
        told = _("A person is edited: %(name)s") if person_id else _("A new person: %(name)s")
        act.say(phrase(told, name=person.name), GM, link=link_to(person))
    if person.masked and fold(person.name) in fold(markdown.plain(person.text)):
        act.say(_("The true name is in the text that the players read."), GM, tone="warn")
    return person.pk


@action("people.meet", gm_only=True)
def meet_person(act: Act, *, person_id: str) -> None:
    person = known_person(act.viewer, person_id)
    if person.met:
        raise Refusal(_("The players already know this person."))
    meet(act, person)


@action("people.hide", gm_only=True)
def hide_person(act: Act, *, person_id: str) -> None:
    """With their shop and their token, or the players would meet them again at once."""
    person = known_person(act.viewer, person_id)
    if not person.witnesses.has_players:
        raise Refusal(_("The players do not know this person yet."))
    stir(act, person)
    if (character := sheet_of(person)) and not character.hidden:
        if turns.current().is_fighting(character) or character.owner_id or not character.is_npc:
            raise Refusal(_("Someone who is fighting, or is with the party, cannot be hidden from here."))
        parts.assign(character, hidden=True)
    for trader in parts_of(person, Trader):
        parts.assign(trader, hidden=True)
    for acquaintance in person.acquaintances:
        acquaintance.delete()
    parts.assign(person, met=False)
    act.say(phrase(_("%(who)s is hidden from the players"), who=person.name), GM)


@action("people.unmask", gm_only=True)
def unmask(act: Act, *, person_id: str) -> None:
    person = known_person(act.viewer, person_id)
    if not person.masked:
        raise Refusal(_("This person goes by their true name already."))
    parts.assign(person, unmasked=True)
    parts.spread(person)
    stir(act, person)
    text = phrase(_("%(guise)s turns out to be %(name)s"), guise=person.guise, name=person.name)
    act.say(text, person.witnesses, tone="good", link=link_to(person), face=person.pk)


@action("people.remove", gm_only=True)
def remove_person(act: Act, *, person_id: str) -> None:
    """Their sheet, shop and quests stay, under the name and the face that the players know."""
    person = known_person(act.viewer, person_id)
    if person.portrait and (character := sheet_of(person)):
        parts.assign(character, picture=person.portrait)
    stir(act, person)
    act.say(phrase(_("A person is deleted: %(name)s"), name=person.name), GM)
    person.delete()


@action("people.open_shop", gm_only=True)
def open_shop(act: Act, *, person_id: str) -> str:
    """A stranger's is hidden."""
    person = known_person(act.viewer, person_id)
    if parts_of(person, Trader):
        raise Refusal(_("This person trades already."))
    shelves = Container.objects.create(campaign=act.campaign)
    trader = Trader.objects.create(
        campaign=act.campaign, container=shelves, name=str(person), place=person.place, hidden=not person.met
    )
    parts.cast(act, person, trader=trader)
    act.say(phrase(_("Trader: %(name)s"), name=trader), trader.witnesses)
    return trader.pk


@action("people.adopt", gm_only=True)
def adopt_names(act: Act) -> None:
    """Give a page to each trader and quest's giver who is only a name."""
    rows = without_a_person(act.viewer)
    if not rows:
        raise Refusal(_("Every trader and every giver of a quest has a page already."))
    for row in rows:
        parts.adopt(act, row)
    names = sorted({row.name if isinstance(row, Trader) else row.giver for row in rows})
    act.say(phrase(_("New among the people: %(names)s"), names=listed(names)), GM)
    act.show_changes()


def _tell_of(act: Act, tie: Tie, was_public: bool) -> None:
    """The players hear of a tie as it becomes public, if they know both its ends."""
    other = tie.other or tie.place
    assert other is not None
    text = phrase(_("A tie: %(who)s — %(label)s — %(other)s"), who=tie.person, label=tie.label, other=other)
    knowing = tie.person.witnesses & other.witnesses
    act.say(text, GM if tie.hidden or was_public else knowing, link=link_to(tie.person))
    if was_public or not tie.hidden:
        stir(act, tie.person)


@action("people.tie", gm_only=True)
def write_tie(act: Act, *, values: dict[str, Any], tie_id: str = "") -> str:
    """`values` are columns, with `other_id` or `place_id`."""
    tie = kept_tie(act.viewer, tie_id) if tie_id else Tie(campaign=act.campaign)
    was_public = not tie.hidden
    fill(act, tie, values)
    if bool(tie.other_id) == bool(tie.place_id) or tie.other_id == tie.person_id:
        raise Refusal(_("Choose another person, or a place."), "to")
    _tell_of(act, tie, was_public)
    return tie.pk


@action("people.reveal_tie", gm_only=True)
def reveal_tie(act: Act, *, tie_id: str) -> None:
    tie = kept_tie(act.viewer, tie_id)
    if not tie.hidden:
        raise Refusal(_("The players already know of it."))
    parts.assign(tie, hidden=False)
    _tell_of(act, tie, False)
    if not (tie.person.witnesses & (tie.other or tie.place or tie.person).witnesses).has_players:
        act.say(_("The players will see it once they know both its ends."), GM, tone="warn")


@action("people.untie", gm_only=True)
def remove_tie(act: Act, *, tie_id: str) -> None:
    tie = kept_tie(act.viewer, tie_id)
    if not tie.hidden:
        stir(act, tie.person)
    act.say(phrase(_("A tie is deleted: %(label)s"), label=tie.label), GM)
    tie.delete()
