"""Moves for people and their ties."""

from scenes.models import Scene
from story.people.models import Person, Tie
from tests.moves.catalogue import FOES
from tests.moves.table import call


def person(t):
    return t.some(Person.objects.all(), "people.write").pk


def stranger(t):
    return t.play("people.write")


def acquaintance(t):
    """With a sheet, a shop and a quest, which all bear the guise."""
    key = t.play("people.write", met=True)
    t.do("people.give_sheet", person_id=key, creature=FOES[t.system])
    t.do("people.open_shop", person_id=key)
    t.do("quests.write", values={"name": t.name("Errand"), "giver": Person.objects.get(pk=key).name})
    return key


def adopt(t):
    t.do("people.remove", person_id=acquaintance(t))
    return call()


def tie(t):
    return call(values={"person_id": person(t), "other_id": stranger(t), "label": t.name("Owes")})


def place(t):
    scene = t.some(Scene.objects.all(), "scenes.create")
    return call(person_id=stranger(t), scene_id=scene.pk, creature=FOES[t.system])


def withdraw(t):
    placed = place(t)
    t.perform("people.place", placed)
    return call(person_id=placed.arguments["person_id"])


MOVES = {
    "people.write": lambda t: call(values={"name": t.name("Stranger"), "guise": t.name("Grey coat")}),
    "people.meet": lambda t: call(person_id=stranger(t)),
    "people.hide": lambda t: call(person_id=acquaintance(t)),
    "people.unmask": lambda t: call(person_id=acquaintance(t)),
    "people.remove": lambda t: call(person_id=acquaintance(t)),
    "people.open_shop": lambda t: call(person_id=stranger(t)),
    "people.adopt": adopt,
    "people.tie": tie,
    "people.reveal_tie": lambda t: call(tie_id=t.play("people.tie")),
    "people.untie": lambda t: call(tie_id=t.some(Tie.objects.all(), "people.tie").pk),
    "people.give_sheet": lambda t: call(person_id=stranger(t), creature=FOES[t.system]),
    "people.place": place,
    "people.fight": lambda t: call(person_id=stranger(t), creature=FOES[t.system]),
    "people.withdraw": withdraw,
}
