"""Starting and ending a fight, and combatants joining, leaving and hiding."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, PLAYERS, Act, Refusal, action
from campaigns.models.tracked import Recorder
from campaigns.words import Text, listed, phrase, working
from campaigns.words.amounts import in_rounds
from characters import game as characters
from characters.actions.naming import give_tags, is_letter
from characters.figure import Figure
from characters.models import Character
from characters.selectors import IN_PLAY, figures, kept_figure, known_to
from combat.actions.tokens import give_tokens, spot
from combat.actions.turns import announce_turn, kept_seat, move_on, present_order
from combat.field import combatant_ids, field_of, likely_fighters, side_of
from combat.game import game_of
from combat.models import Combatant, Fight
from combat.order import Order, Seat
from combat.telling import tell_of
from scenes.models import OpenScene, Side
from scenes.sight.loading import open_stages, stage_under


def _seat(act: Act, fight: Fight, order: Order | None, figure: Figure, index: int, side: int) -> Seat:
    with act.dice.about(f"c{index}", figure):
        initiative = characters.game_of(act.viewer).roll_initiative(figure, act.dice)
    joined = max((seat.combatant.joined for seat in order.seats), default=0) if order else 0
    combatant = Combatant(
        fight=fight, character=figure.character, side=side, initiative=initiative.total, joined=joined + index
    )
    seat, pointer = Seat(combatant, figure), order.pointer if order else None
    # One whose place has gone by waits for the next round, unless the fight has barely begun.
    begun = order and any(other.combatant.done_round and not other.hidden for other in order.seats)
    missed = pointer and seat.rank < pointer.rank and (begun or seat.hidden)
    combatant.done_round = fight.round if missed else fight.round - 1
    combatant.save()
    act.say(listed([figure, working(initiative)], ": "), figure.character.insiders, detail=True)
    return seat


def _number(act: Act, made: list[Figure]) -> None:
    namesakes = defaultdict(list)
    for figure in made:
        namesakes[figure.character.name, figure.character.witnesses.has_players].append(figure.character)
    for (_name, seen), batch in namesakes.items():
        give_tags(act, batch, letters=not seen)


def _ranks(template: Text, seats: Sequence[Seat]) -> Text:
    names = [phrase("%(who)s (%(at)s)", who=seat.figure, at=seat.combatant.initiative) for seat in seats]
    return phrase(template, list=listed(names))


@action("combat.start", gm_only=True, amendable=True)
def start(act: Act, *, scene_id: str) -> None:
    """Where everyone stands. A fight that is running takes in those of them who are not in it yet."""
    stage = next((stage for stage in open_stages(act.campaign.pk) if stage.scene.id == scene_id), None)
    if stage is None:
        raise Refusal(_("This scene is not open."))
    bring_in(act, likely_fighters(stage), [])


@action("combat.join", gm_only=True, amendable=True)
def join(
    act: Act, *, character_ids: list[str], creatures: list[dict[str, Any]], hidden: bool = False
) -> None:
    bring_in(act, character_ids, creatures, hidden=hidden)


def bring_in(
    act: Act,
    character_ids: list[str],
    creatures: list[dict[str, Any]],
    *,
    hidden: bool = False,
    sides: Sequence[int] = (),
) -> None:
    """Bring characters and new NPCs into the fight, starting one if need be.

    `creatures` are specs of bestiary rows, one for each NPC, and `sides` are theirs.
    `hidden` applies to every NPC that joins, new or not.
    """
    order = Order.whole(act.campaign)
    if order:
        order.save(act)
    else:
        act.say(_("A fight begins"), tone="bad")
    fight = order.fight if order else Fight.objects.create(campaign=act.campaign)
    present = [seat.figure.character for seat in order.seats] if order else []
    chosen = (
        known_to(act.viewer)
        .filter(pk__in=character_ids, status__in=IN_PLAY)
        .exclude(pk__in=[c.pk for c in present])
    )
    newcomers = figures(act.viewer, chosen)
    for character in (figure.character for figure in newcomers):
        if hidden and character.is_npc and not character.hidden:
            character.hidden = True
            character.save()
    sides = [*(side_of(f.character) for f in newcomers), *(sides or [Side.FOES] * len(creatures))]
    made = [game_of(act.viewer).spawn(act, creature, hidden=hidden) for creature in creatures]
    newcomers += made
    if not newcomers:
        raise Refusal(_("Choose who joins the fight."))
    if stage := field_of(act.campaign.pk, character_ids):
        joining = zip((figure.character for figure in newcomers), sides, strict=True)
        give_tokens(
            act, stage.scene.id, [pair for pair in joining if not stage_under(act.campaign.pk, pair[0].pk)]
        )
    _number(act, made)
    seats = [
        _seat(act, fight, order, figure, index, sides[index - 1]) for index, figure in enumerate(newcomers, 1)
    ]
    ranked = sorted(seats, key=lambda seat: seat.rank)
    tell_of(act, [seat for seat in ranked if not seat.hidden], partial(_ranks, _("Initiative: %(list)s")))
    if unseen := [seat for seat in ranked if seat.hidden]:
        act.say(_ranks(_("Unseen: %(list)s"), unseen), GM)
    whole = Order(fight, [*(order.seats if order else ()), *seats])
    if not order:
        announce_turn(act, whole)
    whole.save(act)


@action("combat.leave", gm_only=True)
def leave(act: Act, *, character_id: str) -> None:
    order, seat = kept_seat(act, character_id)
    game_of(act.viewer).release(seat)
    order.save(act)
    seat.combatant.delete()
    act.say(phrase(_("%(who)s leaves the fight"), who=seat.figure), seat.figure.character.witnesses)
    if (rest := present_order(act)).round_is_over:
        move_on(act, rest)


@action("combat.hide", gm_only=True)
def hide(act: Act, *, character_id: str) -> None:
    """To the players it reads like leaving the fight."""
    order, seat = kept_seat(act, character_id)
    character = seat.figure.character
    if not character.is_npc or character.hidden:
        raise Refusal(_("Only an NPC in plain sight can be hidden."))
    character.hidden = True
    character.save()
    act.say(phrase(_("%(who)s leaves the fight"), who=character), seat.seen_by & PLAYERS)
    act.say(phrase(_("%(who)s is hidden from the players"), who=character), GM)
    move_on(act, order)


def come_into_view(act: Act, character: Character, *, wherever: bool = True) -> None:
    """Unless `wherever`, one in a scene shows only to those who have it in sight."""
    twins = Character.objects.filter(campaign=act.campaign, name=character.name, tag=character.tag)
    character.hidden = False
    character.save()
    if wherever:
        spot(act, character)
    stage = stage_under(act.campaign.pk, character.pk)
    if not character.witnesses.has_players:
        act.say(phrase(_("%(who)s is no longer hidden, but nobody has it in sight"), who=character), GM)
    elif (
        stage is None or stage.pieces[character.pk].met or stage.pieces[character.pk].in_party
    ):  # else the scene tells
        if is_letter(character.tag) or twins.exclude(pk=character.pk).exists():
            give_tags(act, [character], letters=False)
        act.say(phrase(_("%(who)s comes into view"), who=character), character.witnesses, tone="bad")


def show_those_left(act: Act, written: Recorder) -> None:
    """After any action. Once their scene has closed, nothing but the GM's word hides combatants."""
    if any(model == OpenScene._meta.label_lower and not row for (model, _pk), row in written.after.items()):
        order = Order.whole(act.campaign)
        for seat in order.seats if order else ():
            if is_letter(seat.figure.character.tag) and not seat.hidden:
                come_into_view(act, seat.figure.character)


@action("combat.reveal", gm_only=True)
def reveal(act: Act, *, character_id: str) -> None:
    character = kept_figure(act.viewer, character_id).character
    if not character.hidden and character.witnesses.has_players:
        raise Refusal(_("The players already see this character."))
    come_into_view(
        act, character, wherever=not character.hidden or character_id in combatant_ids(act.campaign.pk)
    )


@action("combat.end_fight", gm_only=True, amendable=True)
def end_fight(act: Act) -> None:
    close_fight(act)


def close_fight(act: Act) -> None:
    order, game = present_order(act), game_of(act.viewer)
    game.settle(act, order, None)
    for seat in order.seats:
        game.release(seat)
    order.fight.ended = True
    text = phrase(_("The fight is over. It lasted %(rounds)s"), rounds=in_rounds(order.fight.round))
    act.say(text, tone="good")
    order.save(act)
