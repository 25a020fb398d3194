"""Moves for talk, time, the rules and the roster."""

from hashlib import sha256
from io import BytesIO

from archives.characters import LIMITS, export_character
from archives.zips import Reader
from campaigns.engine.clock import HOUR, MINUTE
from campaigns.game import adjustable_rules
from campaigns.models import Post
from characters.models import Condition, RollCall, Status
from tests.moves.table import call


def submitted(t):
    return t.some(t.campaign.characters.filter(status=Status.SUBMITTED), f"{t.system}.submit").pk


def dead(t):
    return t.some(t.campaign.characters.filter(status=Status.DEAD), "characters.confirm_death").pk


def asked(t):
    return t.some(RollCall.objects.filter(character__status=Status.ACTIVE), "characters.ask_roll").pk


def edit_post(t):
    post = t.some(Post.objects.all(), "campaigns.post")
    return call(t.player, entry_id=post.entry_id, text=t.name(post.text))


def change_rule(t):
    name, rules = "trader_pays_percent", adjustable_rules(t.system)
    [rule] = (key for key in rules if any(option.name == name for option in rules[key].options))
    return call(rule=rule, values={name: t.gm.settings.trader_pays_percent % 60 + 1})


def remove_condition(t):
    made_by = {"zone": "zone.give_effect", "horror": "horror.give_symptom"}[t.system]
    condition = t.some(Condition.objects.filter(character__status=Status.ACTIVE), made_by)
    return call(character_id=condition.character_id, condition_id=condition.pk)


def hand_over(t):
    hero = t.hero()
    return call(character_id=hero, owner_id=None if t.figure(hero).character.owner_id else t.player.user.pk)


def set_portrait(t):
    return call(character_id=t.hero(), picture=f"{sha256(t.name('Face').encode()).hexdigest()}.webp")


def restore_character(t):
    doomed = t.plan("characters.delete")
    t.perform("characters.delete", doomed)
    return call(deleted_id=doomed.arguments["character_id"])


def bring_character(t):
    file = BytesIO()
    export_character(t.gm, t.hero(), file)
    reader = Reader(file, "character", LIMITS)
    tables = {label: list(reader.rows(label)) for label in reader.tables}
    tables["characters.character"][0]["name"] = t.name("Guest")
    return call(t.player, tables=tables, clock=reader.manifest["clock"])


def resubmit(t):
    veteran = t.play("archives.bring_character")
    t.do("characters.send_back", character_id=veteran)
    return call(t.player, character_id=veteran)


MOVES = {
    "campaigns.roll": lambda t: call(t.player, expression="2d6+1"),
    "campaigns.edit_post": edit_post,
    "campaigns.change_rule": change_rule,
    "campaigns.pass_time": lambda t: call(
        seconds=t.pick(MINUTE, HOUR, 30 * HOUR), rest=t.pick("", "field", "safe"), sleep=t.pick(True, False)
    ),
    "campaigns.set_date": lambda t: call(moment=f"{t.random.randint(1900, 1999)}-05-01T12:00"),
    "campaigns.post": lambda t: call(t.player, text="I listen: [[1d20]]"),
    "characters.ask_roll": lambda t: call(character_ids=t.party(), expression="1d6", reason="Luck"),
    "characters.answer_roll": lambda t: call(call_id=asked(t)),
    "characters.withdraw_roll": lambda t: call(call_id=asked(t)),
    "characters.health": lambda t: call(character_id=t.hero(), value=-t.random.randint(1, 9)),
    "characters.edit": lambda t: call(character_id=t.hero(), key="biography", value=t.name("Born in")),
    "characters.remove_condition": remove_condition,
    "characters.approve": lambda t: call(character_id=submitted(t)),
    "characters.send_back": lambda t: call(character_id=submitted(t)),
    "characters.resubmit": resubmit,
    "characters.set_portrait": set_portrait,
    "characters.hand_over": hand_over,
    "characters.delete": lambda t: call(character_id=t.hero()),
    "characters.confirm_death": lambda t: call(character_id=t.dying()),
    "characters.revive": lambda t: call(character_id=dead(t)),
    "archives.restore_character": restore_character,
    "archives.bring_character": bring_character,
}
