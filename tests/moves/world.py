"""Moves for the map, journeys, encounters, factions, notes and quests."""

from campaigns.engine.clock import MINUTE
from tests.moves.table import call
from world.models import Faction, Journey, Meeting, Place, Quest
from world.notes.models import Note

PICTURE = {"file": "picture.webp", "width": 40, "height": 30}
WAITING = Meeting.objects.filter(fight=None)


def spot(t):
    return [[t.random.randrange(9000), t.random.randrange(5000)]]


def place(t):
    return t.some(Place.objects.all(), "map.add").pk


def new_place(t, **values):
    return t.play("map.add", values={"name": t.name("Hut"), **values})


def faction(t):
    return t.some(Faction.objects.all(), "factions.write").pk


def note(t):
    return t.some(Note.objects.all(), "world.write_note").pk


def write_note(t):
    sharing = {"reach": t.pick("all", "chosen"), "reader_ids": [t.player.user.pk], "open_to_edits": False}
    return call(title=t.name("Note"), text="Mind the well.", sharing=sharing, picture=PICTURE)


def import_notes(t):
    title = t.name("Lore")
    new = {"title": title, "folder": "Vault/Old", "text": "---\nalias: Tale\n---\n![](abc)", "folded": title}
    return call(plan={"folder": "Vault", "notes": [new], "pictures": {"abc": PICTURE}, "remarks": {}})


def folder(t):
    return t.some(Note.objects.exclude(folder=""), "world.import_notes").folder


def quest(t, **wanted):
    return t.some(Quest.objects.filter(paid=False, **wanted), "quests.write").pk


def write_quest(t):
    reward = {"money": 51, "standings": {faction(t): 5}}
    return call(values={"name": t.name("Errand"), "status": "offered", "place_id": place(t), **reward})


def rewarding(t):
    return t.some(Quest.objects.filter(paid=False).exclude(items=[]), "quests.add_item")


def remove_reward(t):
    found = rewarding(t)
    return call(quest_id=found.pk, key=found.items[0]["id"])


def clear_the_way(t):
    t.peace()
    for meeting in Meeting.objects.order_by("pk"):
        t.do("encounters.dismiss", encounter_id=meeting.pk)


def set_out(t):
    clear_the_way(t)
    t.play("map.put")
    return call(character_ids=t.party(), stops=[new_place(t)], every=t.pick(0, 10 * MINUTE))


def halted(t):
    """A journey that an encounter has stopped on its first roll."""
    if not Journey.objects.exists():
        leaving = set_out(t)
        leaving.arguments["every"], leaving.faces = MINUTE, (1, 1)
        t.perform("travel.set_out", leaving)
    clear_the_way(t)
    return call(journey_id=t.pick(*Journey.objects.order_by("pk")).pk)


def meeting(t):
    return t.some(WAITING, "encounters.roll").pk


def join_skirmish(t):
    t.peace()
    skirmish = t.play("encounters.roll", kind="skirmish")
    t.do("encounters.play", encounter_id=skirmish)
    return call(encounter_id=skirmish, side=t.pick(0, 1, 2))


MOVES = {
    "map.set_picture": lambda t: call(tiles=PICTURE),
    "map.set_scale": lambda t: call(metres=t.random.randint(5_000, 20_000)),
    "map.add": lambda t: call(
        kind="place", points=spot(t), values={"name": t.name("Hut"), "faction": faction(t)}
    ),
    "map.add_marker": lambda t: call(t.player, points=spot(t), values={"name": t.name("Ford")}),
    "map.edit": lambda t: call(feature_id=place(t), values={"name": t.name("Barn")}),
    "map.reshape": lambda t: call(feature_id=place(t), points=spot(t)),
    "map.discover": lambda t: call(feature_id=new_place(t, hidden=True)),
    "map.remove": lambda t: call(feature_id=place(t)),
    "map.put": lambda t: call(character_ids=t.party(), place_id=new_place(t)),
    "travel.set_out": set_out,
    "travel.go_on": halted,
    "travel.give_up": halted,
    "encounters.roll": lambda t: call(character_ids=t.party(), kind=t.pick("enemy", "corpse")),
    "encounters.reroll": lambda t: call(encounter_id=meeting(t), kind="neutral"),
    "encounters.edit": lambda t: call(
        encounter_id=meeting(t), story={"description_en": t.name("Crows")}, bands=[]
    ),
    "encounters.play": lambda t: call(encounter_id=t.play("encounters.roll")),
    "encounters.join_skirmish": join_skirmish,
    "encounters.dismiss": lambda t: call(encounter_id=meeting(t)),
    "factions.write": lambda t: call(values={"name": t.name("Guild")}),
    "factions.remove": lambda t: call(faction_id=faction(t)),
    "factions.standing": lambda t: call(character_ids=t.party(), party_id=faction(t), value=t.pick(-7, 5)),
    "world.write_note": write_note,
    "world.delete_note": lambda t: call(note_id=note(t)),
    "world.import_notes": import_notes,
    "world.move_folder": lambda t: call(folder=folder(t), to=t.name("Box")),
    "world.delete_folder": lambda t: call(folder=folder(t)),
    "quests.write": write_quest,
    "quests.accept": lambda t: call(t.player, quest_id=quest(t, status="offered")),
    "quests.mark": lambda t: call(quest_id=quest(t, status="offered"), status="failed"),
    "quests.remove": lambda t: call(quest_id=quest(t)),
    "quests.add_item": lambda t: call(quest_id=quest(t), key="t-bandage", quantity=2),
    "quests.remove_item": remove_reward,
    "quests.pay": lambda t: call(quest_id=rewarding(t).pk, character_ids=t.party()),
}
