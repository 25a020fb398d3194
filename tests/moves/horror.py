"""Moves for Horror's own actions."""

from characters.horror.models import HorrorAbility, HorrorSymptom, HorrorTrauma, HorrorTraumaKind
from combat.horror.models import HorrorBlow, HorrorGrenade
from rules.horror.gear import FUMBLES_TO_BREAK
from rules.horror.terms import Stat
from scenes.selectors import view_round
from tests.moves.table import call
from tests.moves.zone import any_of, leave_bodies

STATS = dict.fromkeys(map(str, Stat), 5)
CREATION = ("roll_stat_points", "share_stats", "roll_skill_points", "buy_skills")
ANSWERS = {
    "share_stats": {"stats": STATS | {"strength": 6}},
    "buy_skills": {"skills": {"stealth": 45}, "branches": {}},
}
CRITICAL, HIT, FUMBLE = 1, 30, 100


def enter(t):
    skills = dict.fromkeys(("melee", "shooting", "throwing", "medicine"), 50)
    return call(
        name=t.name("Ida"), owner_id=t.player.user.pk, stats=STATS, skills=skills, branches={}, cash=1000
    )


def draft(t, before=None):
    """A new draft, with the steps taken up to this one."""
    pk = t.play("horror.begin")
    for step in CREATION[: CREATION.index(before) if before else None]:
        t.do(f"horror.{step}", character_id=pk, **ANSWERS.get(step, {}))
    return pk


def creation(step):
    return lambda t: call(character_id=draft(t, step), **ANSWERS.get(step, {}))


def put_back(t):
    pk = draft(t)
    t.do("horror.buy", character_id=pk, key="t-bandage")
    return call(t.player, character_id=pk, item_id=t.held(pk, "t-bandage").pk)


def earned(t, hero=None):
    """A hero with an advance of Stealth to spend."""
    hero = hero or t.hero()
    for _critical in range(t.gm.settings.criticals_per_advance):
        t.do("horror.check", faces=(CRITICAL,), character_id=hero, key="stealth")
    return {"character_id": hero, "skill": "stealth"}


def take_ability(t):
    advance = earned(t)
    t.do("horror.bank", **advance)
    return call(**earned(t, advance["character_id"]), key=any_of(t, HorrorAbility).key)


def trauma(t):
    living = HorrorTrauma.objects.filter(character__status="active")
    found = t.some(living, "horror.give_trauma")
    return {"character_id": found.character_id, "trauma_id": found.pk}


def reveal_mind(t):
    hero = t.hero()
    t.do("horror.shock", character_ids=[hero], change=-2, secret=True)
    return call(character_id=hero)


def dose(t):
    healer, patient, *_others = t.party()
    t.do("characters.health", character_id=patient, value=-3)
    return call(character_id=healer, item_id=t.held(healer, "t-bandage").pk, target_id=patient)


def treat(t):
    t.peace()
    healer, patient, *_others = t.party()
    t.do("horror.hurt", character_ids=[patient], damage="3", sharp=True)
    return call(faces=(HIT,), character_id=healer, target_id=patient)


def wielding(t, key, hero=None):
    hero = hero or t.hero()
    weapon = t.held(hero, key)
    if weapon.place != "wielded":
        t.do("characters.place_item", character_id=hero, item_id=weapon.pk, place="wielded")
    return {"character_id": hero, "weapon_key": weapon.pk}


def reload(t):
    gun = t.given("t-gun")
    t.held(gun["character_id"], "t-rounds")
    return call(character_id=gun["character_id"], weapon_key=gun["item_id"])


def claws(t, target):
    foe = t.foe()
    return {"character_id": foe, "weapon_key": t.figure(foe).items[0].pk, "target_id": target}


def attack(t):
    if t.pick(True, False):
        return call(**claws(t, t.hero()))
    return call(**wielding(t, t.pick("t-club", "t-gun")), target_id=t.foe())


def fumbled(t, key, times):
    weapon = wielding(t, key)
    for _fumble in range(times):
        t.do("horror.attack", faces=(FUMBLE,), **weapon, target_id=t.foe())
    return weapon


def answer_blow(t):
    if not HorrorBlow.objects.exists():
        t.do("horror.attack", faces=(HIT,), **claws(t, t.hero()))
    blow = t.pick(*HorrorBlow.objects.order_by("pk"))
    return call(character_id=blow.defender.character_id, blow_id=blow.pk, parry=t.pick(True, False))


def order_parry(t):
    hero = t.hero()
    return call(character_id=hero, wish="never" if t.figure(hero).posture.parry == "ask" else "ask")


def aim(t, target):
    t.fight()
    view = view_round(t.gm, target)
    return {"cell": list(view.pieces[target].cell)} if view else {"distance": 3, "near": {target: 0}}


def throw(t):
    return call(**wielding(t, "t-bomb"), aim=aim(t, t.foe()))


def at_the_feet(t):
    """A foe, and the grenade that has landed beside them."""
    foe = t.foe()
    t.do("horror.throw", faces=(CRITICAL,), **wielding(t, "t-bomb"), aim=aim(t, foe))
    return {
        "character_id": foe,
        "grenade_id": t.pick(*HorrorGrenade.objects.filter(live=True).order_by("pk")).pk,
    }


MOVES = {
    "horror.enter": enter,
    "horror.begin": lambda t: call(t.player, values={"name": t.name("Vera")}),
    "horror.describe": lambda t: call(t.player, character_id=t.play("horror.begin"), values={"age": 40}),
    **{f"horror.{step}": creation(step) for step in CREATION},
    "horror.buy": lambda t: call(t.player, character_id=draft(t), key="t-bandage"),
    "horror.put_back": put_back,
    "horror.submit": lambda t: call(t.player, character_id=draft(t)),
    "horror.check": lambda t: call(character_id=t.hero(), key="stealth"),
    "horror.advance": lambda t: call(**earned(t), key="stealth"),
    "horror.bank": lambda t: call(**earned(t)),
    "horror.take_ability": take_ability,
    "horror.grant_ability": lambda t: call(character_id=t.hero(), key=any_of(t, HorrorAbility).key),
    "horror.specialise": lambda t: call(character_id=t.hero(), key="blades"),
    "horror.award": lambda t: call(character_ids=t.party(), skill="forbidden_lore", points=3),
    "horror.shock": lambda t: call(character_ids=t.party(), change=t.pick(-9, -1, 2), cause="A face"),
    "horror.reveal_mind": reveal_mind,
    "horror.give_trauma": lambda t: call(
        character_id=t.hero(), cause="The cellar", secret=t.pick(True, False)
    ),
    "horror.name_trauma": lambda t: call(
        **trauma(t), key=any_of(t, HorrorTraumaKind).key, cause=t.name("Well")
    ),
    "horror.touch_trauma": lambda t: call(**trauma(t)),
    "horror.heal_trauma": lambda t: call(**trauma(t)),
    "horror.give_symptom": lambda t: call(character_id=t.hero(), key=any_of(t, HorrorSymptom).key),
    "horror.retire": lambda t: call(character_id=t.hero()),
    "horror.hurt": lambda t: call(character_ids=t.party(), damage=t.pick("1d6", "3d10"), sharp=True),
    "horror.dose": dose,
    "horror.treat": treat,
    "horror.search_body": lambda t: call(character_id=t.body()),
    "horror.leave_bodies": leave_bodies,
    "horror.attack": attack,
    "horror.answer_blow": answer_blow,
    "horror.order_parry": order_parry,
    "horror.move": lambda t: call(character_id=t.fighter(), gait="crouch"),
    "horror.reload": reload,
    "horror.clean": lambda t: call(**fumbled(t, "t-gun", 1)),
    "horror.judge_break": lambda t: call(
        **fumbled(t, "t-club", FUMBLES_TO_BREAK), breaks=t.pick(True, False)
    ),
    "horror.throw": throw,
    "horror.throw_back": lambda t: call(**at_the_feet(t), aim=aim(t, t.hero())),
    "horror.set_off": lambda t: call(**at_the_feet(t)),
}
