"""The step by which a person becomes known, whatever the action."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import EVERYONE, Act, Audience, gm_and
from campaigns.viewer import ROOM
from campaigns.words import phrase
from story.people.models import Acquaintance, Person


def link_to(person: Person) -> str:
    return f"world/people/{person.pk}/"


def stir(act: Act, person: Person) -> None:
    """Refresh the screens of those who know them."""
    if person.met:
        act.show_changes()
    act.stirred |= person.witnesses.users


def meet(act: Act, person: Person, by: Audience = EVERYONE, *, quietly: bool = False) -> None:
    """It does nothing if they have met already. Unless `quietly`, the journal tells those who are new."""
    if person.met:
        return
    if by.players:
        for acquaintance in person.acquaintances:
            acquaintance.delete()
        person.met = True
        person.save()
        told = EVERYONE
    elif newly := by.users - person.witnesses.users - {ROOM}:
        for user_id in sorted(newly):
            Acquaintance.objects.create(campaign=act.campaign, person=person, user_id=user_id)
        told = gm_and(*newly)
    else:
        return
    stir(act, person)
    if not quietly:
        text = phrase(_("A new face: %(who)s"), who=person)
        act.say(text, told, link=link_to(person), face=person.pk)
