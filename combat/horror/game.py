"""Horror's fights: the questions that hang over one, and the moment at which each answers itself."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from campaigns.engine import Act
from campaigns.memory import remembered_as_is
from campaigns.viewer import Viewer
from characters.figure import Figure
from characters.horror.actions import making
from characters.horror.figure import HorrorFigure
from characters.horror.models import HorrorFoe
from characters.horror.narration import stress_in_words
from characters.selectors import kept_figure, of_game
from combat.game import CombatGame
from combat.horror import npcs, questions, selectors, snapshots
from combat.horror.actions import hurling
from combat.horror.actions.attacks import resolve_blow
from combat.horror.actions.throws import go_off
from combat.horror.arms import about_to_break, can_react, deeds_so_far
from combat.horror.models import HorrorBlow, HorrorGrenade
from combat.order import Order, Seat
from combat.throwing.flight import Flight, Prospect
from inventory.models import Item
from inventory.models.catalogue import Spec
from rules.forecast import Snapshot
from rules.grid import Cell, distance
from rules.horror.body import Stance
from rules.horror.checks import odds_of
from rules.horror.gear import Kind
from rules.horror.throws import throw_chance
from scenes.sight.view import View


@remembered_as_is
def _scales(viewer: Viewer, character_id: str) -> str:
    figure = of_game(kept_figure(viewer, character_id), HorrorFigure)
    mind = figure.mind.seen(by_gm=True)
    stress = f"{mind.stress}, {stress_in_words(mind.stress)}"
    figures = {"stress": stress, "madness": mind.madness, "most": figure.max_madness}
    return _("Stress %(stress)s · Madness %(madness)s/%(most)s") % figures


class HorrorCombat(CombatGame[HorrorFigure]):
    system = "horror"
    kinds = (
        "horror.answer_blow",
        "horror.attack",
        "horror.clean",
        "horror.conjure",
        "horror.dispel",
        "horror.judge_break",
        "horror.move",
        "horror.order_parry",
        "horror.spare_phantom",
        "horror.reload",
        "horror.set_off",
        "horror.throw",
        "horror.throw_back",
        "horror.treat",
    )
    bestiary = HorrorFoe
    numbers = npcs.Numbers

    def creature(self, numbers: dict[str, Any]) -> Spec:
        return npcs.creature(numbers)

    def spawn(self, act: Act, creature: Spec, *, hidden: bool) -> HorrorFigure:
        return making.spawn(act, creature, hidden=hidden)

    def actor_context(self, viewer: Viewer, figure: HorrorFigure) -> dict[str, Any]:
        return selectors.actor_context(viewer, figure)

    def snapshots(self, figures: Sequence[HorrorFigure]) -> Sequence[Snapshot]:
        return snapshots.snapshots(figures)

    def throwable(self, figure: HorrorFigure) -> list[Item]:
        """An explosive has a throw of its own."""
        return [item for item in super().throwable(figure) if figure.gear[item.pk].kind is not Kind.EXPLOSIVE]

    def prospect(self, viewer: Viewer, figure: HorrorFigure, item: Item, view: View, cell: Cell) -> Prospect:
        cells = distance(view.pieces[figure.pk].cell, cell)
        earlier = len(deeds_so_far(viewer.campaign, figure))
        odds = odds_of(throw_chance(figure.body, cells, extra_actions=earlier))
        return Prospect(odds.total, odds)

    def hurl(self, act: Act, figure: HorrorFigure, item: Item, flight: Flight) -> Cell:
        return hurling.hurl(act, figure, item, flight)

    def scene(
        self, viewer: Viewer, present: list[Figure], order: Order | None, view: View | None
    ) -> dict[str, Any]:
        watched = [of_game(figure, HorrorFigure) for figure in present if viewer.is_gm]
        waiting = questions.of_the_fight(viewer, order, view) if order else {}
        return {
            "questions": "horror/fight/questions.html",
            "grid_marks": "horror/fight/marks.html",
            "gauges": {f.pk: _scales(viewer, f.pk) for f in watched if not f.character.is_npc},
            "worn_out": [(f, weapon) for f in watched for weapon in about_to_break(f)],
            "ending_rolls": viewer.is_gm and bool(waiting.get("blows") or waiting.get("fuses")),
            **waiting,
        }

    def settle(self, act: Act, order: Order, ending: Seat | None) -> None:
        """A blow waits for the end of its target's turn, and a grenade for that of the next one in sight."""
        seats = {seat.combatant.pk: seat for seat in order.seats}
        for blow in HorrorBlow.objects.filter(defender__fight=order.fight).order_by("face", "pk"):
            defender = seats[blow.defender_id]
            if ending in (None, defender) or defender.figure.is_down:
                resolve_blow(act, order, blow, parry=can_react(order, defender))
        for grenade in HorrorGrenade.objects.filter(fight=order.fight, live=True).order_by("pk"):
            if ending is None or not (ending.hidden or ending.figure.pk == grenade.thrower):
                go_off(act, order, grenade)

    def release(self, seat: Seat) -> None:
        figure = of_game(seat.figure, HorrorFigure)
        if figure.stance is not Stance.STANDING:
            figure.posture.stance = Stance.STANDING.value
            figure.posture.save()
