"""Stashes and bodies by the book's method. `stock_stash` and `stock_body` are steps for any action."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.words import Text, in_every_language, listed, phrase
from characters.actions.loot import contents, in_words, leave, make_room, strip, tell_edit
from characters.zone.figure import ZoneFigure
from characters.zone.loot import bodies
from characters.zone.selectors import zone_figure
from inventory.actions import check_batch
from inventory.loot import add_find, new_loot
from inventory.models import Find, Loot
from inventory.models.catalogue import Spec
from inventory.selectors import as_found, spec_for, to_draw_from
from inventory.zone.items import stacks
from rules.zone import stashes
from rules.zone.gear import CreatureKind, Kind, WornOn
from rules.zone.levels import level_for_xp
from rules.zone.stashes import Guard, Line, Stash, StashWhy
from rules.zone.terms import Difficulty

_FACE_OF = {kind: face for face, kind in stashes.KIND_BY_FACE.items()}


def _shown(sides: int, *faces: int) -> Text:
    return listed([phrase(_("d%(sides)s"), sides=sides), listed(list(faces))], ": ")


def _draw(act: Act, kind: Kind, quality: int, size: int) -> Spec | None:
    fitting = [
        spec for spec in to_draw_from(act.viewer, kind=kind) if stashes.fits(kind, spec.get("size"), size)
    ]
    fitting.sort(key=lambda spec: spec["key"])
    index = stashes.draw([spec.get("quality", 1) for spec in fitting], quality, act.dice)
    return None if index is None else fitting[index]


def _roll_find(act: Act, loot: Loot, position: int, line: Line, *, rolled: bool = True) -> Find:
    kind, cap = line.kind, loot.figures["cap"]
    rolls: list[Text] = [listed([_shown(12, _FACE_OF[kind]), kind], " → ")] if rolled else []
    values: dict[str, Any] = {}
    with act.dice.about(f"find{position}", kind):
        if isinstance(kind, Kind):
            quality = stashes.roll_item_quality(cap, act.settings, act.dice)
            dice = _shown(cap, *(face for _sides, face in act.dice.faces(StashWhy.ITEM_QUALITY)))
            rolls.append(phrase(_("%(dice)s → quality %(quality)s"), dice=dice, quality=quality))
            if kind is Kind.MONEY:
                values["money"] = stashes.roll_money(quality, act.settings, act.dice)
                [die] = act.dice.faces(StashWhy.MONEY)
                rolls.append(listed([_shown(*die), act.settings.stash_money_step, quality], " × "))
            elif spec := _draw(act, kind, quality, loot.figures["size"]):
                values |= {
                    "spec": spec,
                    "quantity": line.quantity * spec.get("pack", 1) if stacks(spec) else 1,
                }
                if kind in stashes.IN_PACKS:
                    rolls.append(phrase(_("packs, %(dice)s"), dice=_shown(4, line.quantity)))
            else:
                rolls.append(_("nothing in the catalogue fits"))
    return add_find(loot, position, kind=kind.value, rolls=in_every_language(listed(rolls, " · ")), **values)


def _stock(act: Act, name: object, rolled: Stash, *, difficulty: str = "", body: str = "") -> Loot:
    numbers = {"size": rolled.size, "quality": rolled.quality, "cap": rolled.quality_cap}
    loot = new_loot(
        act,
        name,
        body=body,
        guards=[guard.value for guard in rolled.guards],
        figures={**numbers, "difficulty": difficulty},
    )
    told = _("%(what)s: size %(size)s, quality %(quality)s, items of quality up to %(cap)s")
    dice = act.dice.faces(StashWhy.SIZE, StashWhy.COUNT, StashWhy.QUALITY, *Guard)
    act.say(phrase(told, what=loot, **numbers), GM, dice=dice)
    for position, line in enumerate(rolled.lines, 1):
        act.say(in_words(_roll_find(act, loot, position, line, rolled=bool(dice))), GM, detail=True)
    return loot


def stock_stash(
    act: Act,
    name: object,
    threat: int,
    *,
    guards_apart: bool = False,
    guards: list[str] | None = None,
    difficulty: str = Difficulty.NORMAL,
) -> Loot:
    """Unrevealed. `guards`, when given, stand in place of the rolled ones."""
    rolled = stashes.roll_stash(threat, act.settings, act.dice, guards_apart=guards_apart)
    if guards is not None:
        rolled = replace(rolled, guards=tuple(guard for guard in Guard if guard in guards))
    return _stock(act, name, rolled, difficulty=difficulty)


def stock_body(act: Act, name: object, level: int, *, backpack: bool = False, character_id: str = "") -> Loot:
    """Unrevealed. It needs no character: a corpse by the road is only a name and a level."""
    rolled = stashes.roll_body(level, act.settings, act.dice, backpack=backpack)
    return _stock(act, name, rolled, body=character_id)


@action("zone.roll_stash", gm_only=True, amendable=True)
def roll_stash(act: Act, *, threat: int, name: str = "", **options: Any) -> str:
    return stock_stash(act, name or _("Stash"), threat, **options).pk


@action("zone.lay_stash", gm_only=True)
def lay_stash(
    act: Act,
    *,
    things: dict[str, int],
    money: int = 0,
    name: str = "",
    guards: list[str] | None = None,
    difficulty: str = Difficulty.NORMAL,
    quality: int = 3,
) -> str:
    """With no dice: `things` are quantities by catalogue key. Its size and cap are those that they need."""
    if not things and not money:
        raise Refusal(_("Put something into it: an item or money."), "things")
    specs = [(spec_for(act.viewer, key), quantity) for key, quantity in things.items()]
    figures = {
        "size": max((stashes.size_of(Kind(spec["kind"]), spec.get("size")) for spec, _n in specs), default=1),
        "quality": quality,
        "cap": max((spec.get("quality", 1) for spec, _n in specs), default=1),
        "difficulty": difficulty,
    }
    standing = [guard.value for guard in Guard if guard in (guards or ())]
    loot = new_loot(act, name or _("Stash"), guards=standing, figures=figures)
    for position, (spec, quantity) in enumerate(specs, 1):
        check_batch(act.campaign, spec, quantity)
        for size in [quantity] if stacks(spec) else [1] * quantity:
            add_find(loot, position, as_found(act.campaign.system, spec), size, kind=spec["kind"])
    if money:
        add_find(loot, len(specs) + 1, money=money, kind=Kind.MONEY.value)
    tell_edit(act, loot, contents(loot))
    return loot.pk


@action("zone.roll_body", gm_only=True, amendable=True)
def roll_body(act: Act, *, level: int, name: str = "", backpack: bool = False) -> str:
    return stock_body(act, name or _("A body"), level, backpack=backpack).pk


@action("zone.search_body", gm_only=True, amendable=True)
def search_body(act: Act, *, character_id: str) -> str:
    figure = _unsearched(act, character_id)
    return ransack(act, figure, level_for_xp(figure.sheet.xp))


def ransack(act: Act, figure: ZoneFigure, level: int) -> str:
    backpack = any(gear.worn_on == WornOn.BACK for gear in figure.gear.values())
    name = phrase(_("Body: %(who)s"), who=figure)
    if figure.sheet.kind == CreatureKind.HUMAN:
        loot = stock_body(act, name, level, backpack=backpack, character_id=figure.pk)
    else:
        loot = _stock(act, name, stashes.carcass(level, act.settings), body=figure.pk)
    strip(figure, loot)
    return loot.pk


def _unsearched(act: Act, character_id: str) -> ZoneFigure:
    figure = zone_figure(act.viewer, character_id)
    if not (figure.character.is_npc and figure.is_down):
        raise Refusal(_("Only a fallen NPC can be searched."))
    # One that was only left alone has no figures, and may still be searched.
    if any(loot.figures for loot in Loot.objects.filter(campaign=act.campaign, body=figure.pk)):
        raise Refusal(_("This body has already been searched."))
    return figure


@action("zone.leave_bodies", gm_only=True)
def leave_bodies(act: Act) -> None:
    leave(act, bodies(act.viewer))


@action("zone.roll_find", gm_only=True, amendable=True)
def roll_find(act: Act, *, loot_id: str = "", find_id: str = "") -> None:
    """Roll a line again, or one more."""
    loot, position = make_room(act, loot_id, find_id)
    if not loot.figures:
        raise Refusal(_("Only a stash or a searched body has a size and quality to roll by."))
    found = [kind for kind in stashes.ONCE_ONLY if loot.finds.filter(kind=kind).exists()]
    tell_edit(act, loot, in_words(_roll_find(act, loot, position, stashes.roll_line(act.dice, found))))
