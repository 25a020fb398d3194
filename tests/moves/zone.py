"""Moves for Zone's own actions."""

from characters.zone.models import ZonePerk, ZoneTrait
from inventory.models import Loot
from inventory.zone.models import ZoneEffect
from rules.zone.terms import Stat
from tests.moves.table import call

FOCUS = ["light_weapons", "stealth"]
CREATION = ("describe", "roll_stats", "choose_focus", "choose_traits", "roll_budget")


def enter(t):
    stats = dict.fromkeys(map(str, Stat), 5)
    return call(name=t.name("Ash"), owner_id=t.player.user.pk, stats=stats, focus=FOCUS, cash=1000)


def draft(t, before=None):
    """A new draft, with the steps taken up to this one."""
    pk = t.play("zone.begin")
    for step in CREATION[: CREATION.index(before) if before else None]:
        t.do(f"zone.{step}", by=t.player, character_id=pk, **ANSWERS.get(step, {}))
    return pk


ANSWERS = {
    "describe": {"step": 2, "values": {"age": 30}},
    "choose_focus": {"focus": FOCUS},
    "choose_traits": {"keys": []},
}


def creation(step):
    return lambda t: call(t.player, character_id=draft(t, step), **ANSWERS.get(step, {}))


def choose_traits(t):
    return call(character_id=draft(t, "choose_traits"), keys=[ZoneTrait.objects.earliest("key").key])


def put_back(t):
    pk = draft(t)
    t.do("zone.buy", character_id=pk, key="t-bandage")
    return call(t.player, character_id=pk, item_id=t.held(pk, "t-bandage").pk)


def import_character(t):
    things = [{"key": "t-club", "name": "t-club", "quantity": 1, "place": ""}]
    values = {"name": t.name("Birch"), "xp": 0}
    return call(values=values, resistance_hidden=False, focus=FOCUS, gifts=[], things=things, owner_id=None)


def reload(t):
    gun = t.given("t-gun")
    return call(**gun, ammunition_id=t.held(gun["character_id"], "t-rounds").pk)


def after(t, kind):
    """Make a move, and return the character and the item that it was about."""
    planned = t.plan(kind)
    t.perform(kind, planned)
    return {name: planned.arguments[name] for name in ("character_id", "item_id")}


def attach(t):
    gun = t.given("t-gun")
    return call(**gun, accessory_id=t.held(gun["character_id"], "t-silencer").pk)


def worn(t, key):
    thing = t.holding(key)
    t.do("zone.spend_charge", **thing)
    return thing


def refuel(t):
    saw = worn(t, "t-saw")
    return call(**saw, fuel_id=t.held(saw["character_id"], "t-fuel").pk)


def attack(t):
    foe, hero = t.foe(), t.hero()
    if t.pick(True, False):
        return call(character_id=foe, weapon_key=t.figure(foe).items[0].pk, target_id=hero, options={})
    return call(character_id=hero, weapon_key=t.held(hero, "t-club").pk, target_id=foe, options={})


def treat(t):
    healer, patient, *_others = t.party()
    t.do("characters.health", character_id=patient, value=-6)
    return call(character_id=healer, item_id=t.held(healer, "t-bandage").pk, target_id=patient)


def promoted(t):
    hero = t.hero()
    t.do("zone.award", character_ids=[hero], xp=5000)
    return hero


def level_up(t):
    hero = promoted(t)
    return call(character_id=hero, level=t.figure(hero).sheet.level_taken + 1, points={"stealth": 2})


def mind_outcome(t):
    hero = t.hero()
    t.do("zone.mental_attack", character_ids=[hero], amount=999)
    return call(character_id=hero, outcome=t.pick("holds", "faints"))


def guarded(t):
    guard = t.pick("hidden", "locked", "trapped")
    stash = t.do("zone.roll_stash", threat=2, guards=[guard])
    t.do("characters.reveal_loot", loot_id=stash)
    return {"loot_id": stash, "guard": guard}


def leave_bodies(t):
    t.body()
    t.peace()
    return call()


def any_of(t, model):
    return t.pick(*model.objects.order_by("key"))


MOVES = {
    "zone.enter": enter,
    "zone.begin": lambda t: call(t.player, name=t.name("Rowan")),
    **{f"zone.{step}": creation(step) for step in CREATION},
    "zone.choose_traits": choose_traits,
    "zone.buy": lambda t: call(t.player, character_id=draft(t), key="t-bandage"),
    "zone.put_back": put_back,
    "zone.exchange": lambda t: call(t.player, character_id=draft(t), points=-1),
    "zone.submit": lambda t: call(t.player, character_id=draft(t), values={}),
    "zone.import_character": import_character,
    "zone.check": lambda t: call(character_id=t.hero(), key="skill-stealth", asked=True),
    "zone.attack": attack,
    "zone.treat": treat,
    "zone.reload": reload,
    "zone.unload": lambda t: call(**after(t, "zone.reload")),
    "zone.attach": attach,
    "zone.detach": lambda t: call(**after(t, "zone.attach"), accessory="silencer"),
    "zone.convert": lambda t: call(**after(t, "zone.reload"), key="t-carbine"),
    "zone.spend_charge": lambda t: call(**t.holding("t-club")),
    "zone.refuel": refuel,
    "zone.repair": lambda t: call(**worn(t, "t-club")),
    "zone.study": lambda t: call(**t.given("t-stone")),
    "zone.read": lambda t: call(**t.holding("t-book")),
    "zone.award": lambda t: call(character_ids=t.party(), xp=100, reputation=5, deed="quest"),
    "zone.level_up": level_up,
    "zone.waive_levels": lambda t: call(character_id=promoted(t)),
    "zone.mark_skills": lambda t: call(
        character_id=t.hero(), unknown=[t.pick("cooking", "driving", "science")]
    ),
    "zone.grant": lambda t: call(character_id=t.hero(), kind=ZonePerk.kind, key=any_of(t, ZonePerk).key),
    "zone.damage": lambda t: call(character_ids=t.party(), amount=t.pick(10, 40, 90), kind="fire"),
    "zone.anomaly": lambda t: call(
        character_ids=t.party(), anomaly={"harm": "fire"}, notice=True, escape=True
    ),
    "zone.give_effect": lambda t: call(
        character_ids=t.party(), effect={"name_en": t.name("Chill"), "seconds": 12}
    ),
    "zone.wound_effect": lambda t: call(character_id=t.hero(), key=any_of(t, ZoneEffect).key),
    "zone.mental_attack": lambda t: call(character_ids=t.party(), amount=10, difficulty="normal"),
    "zone.use_mind": lambda t: call(character_id=t.hero(), amount=2),
    "zone.mind_outcome": mind_outcome,
    "zone.hot_spot": lambda t: call(character_ids=t.party(), amount=60),
    "zone.emitter": lambda t: call(character_ids=t.party()),
    "zone.mutate": lambda t: call(character_id=t.hero()),
    "zone.roll_stash": lambda t: call(threat=2),
    "zone.roll_body": lambda t: call(level=2),
    "zone.roll_find": lambda t: call(
        loot_id=t.some(Loot.objects.filter(closed=False).exclude(figures={}), "zone.roll_stash").pk
    ),
    "zone.search_body": lambda t: call(character_id=t.body()),
    "zone.leave_bodies": leave_bodies,
    "zone.beat_guard": lambda t: call(character_id=t.hero(), **guarded(t)),
    "characters.waive_guard": lambda t: call(**guarded(t)),
}
