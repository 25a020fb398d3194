"""Writing people, and letting the players know them."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.words import phrase
from story.people.meeting import meet
from story.people.models import Person
from story.people.selectors import known_person
from world.rows import fill


@action("people.write", gm_only=True)
def write_person(act: Act, *, values: dict[str, Any], person_id: str = "", met: bool = False) -> str:
    """`values` are columns."""
    person = known_person(act.viewer, person_id) if person_id else Person(campaign=act.campaign)
    fill(act, person, values)
    if met and not person.met:
        meet(act, person)
    else:
        act.say(phrase(_("Person: %(name)s"), name=person.name), GM)
    return person.pk


@action("people.meet", gm_only=True)
def meet_person(act: Act, *, person_id: str) -> None:
    person = known_person(act.viewer, person_id)
    if person.met:
        raise Refusal(_("The players already know this person."))
    meet(act, person)
