"""A campaign's grids as scenes, in its game rows and in the changes that its journal keeps for undo.

Two things depend on several rows. A scene is open while its grid's fight runs. An NPC that is hidden only by
the fog of an open scene is not `hidden`, since the scene keeps it unseen. So the journal is walked, and an
entry that alters either gains a change.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from combat.old_grids.rows import (
    GRID,
    LAYER,
    OLD_TABLES,
    OPENING,
    TOKEN,
    Row,
    as_of_a_scene,
    opening,
    painted,
)

SCHEMA = 2
ENTRY, CHANGE = "campaigns.entry", "campaigns.change"
CHARACTER, FIGHT, COMBATANT = "characters.character", "combat.fight", "combat.combatant"
SIDES = ("before", "after")
Key = tuple[str, str]  # table, id
Move = tuple[Key, Any, Any]  # what matters of a row, from and to


def _gist(label: str, row: Row | None) -> Any:
    """As much of a row as bears on those two things."""
    if row is None or label == CHARACTER:
        return row
    if label == TOKEN:
        return (row["x"], row["y"]) if row["fogged"] else None
    if label == LAYER:
        return painted(row) if row["paint"] == "fog" else None
    return not row["ended"] if label == FIGHT else True


def _matches(state: Any, recorded: Any) -> bool:
    """A row may have gained columns since, from migrations that ran before this one."""
    if isinstance(state, dict) and isinstance(recorded, dict):
        return state.items() >= recorded.items()
    return bool(state == recorded)


class Conversion:
    """`rows_in(table)` gives one campaign's game rows, and `changes_to(table)` the changes to them.

    Both are read as streams, and only what bears on those two things is kept.
    """

    def __init__(
        self,
        campaign_id: int,
        rows_in: Callable[[str], Iterable[Row]],
        changes_to: Callable[[tuple[str, ...]], Iterable[Row]],
    ) -> None:
        self.added: list[Row] = []  # changes that entries lacked
        self._campaign_id, self._rows_in = campaign_id, rows_in
        self._combatants: dict[str, Row] = {}
        self._fight_of: dict[str, str] = {}  # these three by grid
        self._fog_of: dict[str, str] = {}
        self._fogged_on: dict[str, set[str]] = defaultdict(set)
        self._fogged: dict[str, Row] = {}  # each token that has ever been
        self._state: dict[Key, Any] = {}
        self._rewritten: dict[tuple[str, str], Row] = {}  # changes to characters, by entry and row
        moves = self._read(changes_to)
        self._grids_of, self._tokens_of = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
        for grid, fight in self._fight_of.items():
            self._grids_of[fight].add(grid)
        for key, token in self._fogged.items():
            self._fogged_on[token["grid_id"]].add(self._bearer(key))
            self._tokens_of[self._bearer(key)].add(key)
        self._openings = [row for grid in self._fight_of if (row := self._derived((OPENING, grid)))]
        self.unhidden = {key for key in self._tokens_of if self._is_only_fogged(key)}
        self._walk(moves)

    def rows(self) -> Iterator[tuple[str, Row]]:
        """The game rows that take the place of the grids', each with its table. Scenes come first."""
        for label in OLD_TABLES:
            for row in self._rows_in(label):
                yield as_of_a_scene(label, row, self._campaign_id, self._combatants)
        yield from ((OPENING, row) for row in self._openings)

    def change(self, change: Row) -> Row:
        """The same object, if it stays as it is."""
        label, new = change["model"], None
        if label == CHARACTER:
            new = self._rewritten.get((change["entry_id"], change["row"]))
        elif label in OLD_TABLES:
            new = {}
            for side in filter(change.get, SIDES):
                new["model"], new[side] = as_of_a_scene(
                    label, change[side], self._campaign_id, self._combatants
                )
        return {**change, **new, "schema": SCHEMA} if new else change

    def _read(self, changes_to: Callable[[tuple[str, ...]], Iterable[Row]]) -> dict[str, list[Move]]:
        labels, moves = (*OLD_TABLES, FIGHT, COMBATANT, CHARACTER), defaultdict(list)
        for label in labels:
            for row in self._rows_in(label):
                self._state[label, row["id"]] = self._noted(label, row)
        for change in changes_to(labels):
            label = change["model"]
            before, after = (self._noted(label, change[side]) for side in SIDES)
            if before != after or label == CHARACTER:
                moves[change["entry_id"]].append(((label, change["row"]), before, after))
        return moves

    def _noted(self, label: str, row: Row | None) -> Any:
        """Its gist. What it points at never changes, and is kept in case it lives only in the journal."""
        gist = _gist(label, row)
        if row and label == COMBATANT:
            self._combatants[row["id"]] = row
        elif row and label == GRID:
            self._fight_of[row["id"]] = row["fight_id"]
        elif row and label == LAYER and gist is not None:
            self._fog_of[row["grid_id"]] = row["id"]
        elif row and label == TOKEN and gist:
            self._fogged[row["id"]] = row
        return None if label == COMBATANT else gist

    def _bearer(self, token: str) -> str:
        return self._combatants[self._fogged[token]["combatant_id"]]["character_id"]

    def _is_open(self, grid: str) -> bool:
        return bool(self._state.get((GRID, grid)) and self._state.get((FIGHT, self._fight_of[grid])))

    def _is_under_fog(self, token: str) -> bool:
        grid, cell = self._fogged[token]["grid_id"], self._state.get((TOKEN, token))
        fog = self._state.get((LAYER, self._fog_of.get(grid, ""))) or []
        return bool(cell and self._is_open(grid) and cell[1] < len(fog) and fog[cell[1]] >> cell[0] & 1)

    def _is_only_fogged(self, character: str) -> bool:
        """An NPC that a player keeps stays hidden, since no scene would hide it."""
        row = self._state.get((CHARACTER, character))
        return bool(row and not row["owner_id"] and any(map(self._is_under_fog, self._tokens_of[character])))

    def _derived(self, key: Key) -> Row | None:
        """A grid's opening, or a character, as the state has it."""
        if key[0] == OPENING:
            return opening(key[1], self._campaign_id) if self._is_open(key[1]) else None
        return {**self._state[key], "hidden": False} if self._is_only_fogged(key[1]) else self._state.get(key)

    def _affected(self, moves: list[Move], grid_of_fog: dict[str, str]) -> list[Key]:
        grids, characters = set[str](), set[str]()
        for (label, key), _start, _end in moves:
            if label == CHARACTER:
                characters |= {key} & self._tokens_of.keys()
            elif label == TOKEN:
                characters.add(self._bearer(key))
            else:
                grids |= self._grids_of[key] if label == FIGHT else {grid_of_fog.get(key, key)}
        characters.update(*(self._fogged_on[grid] for grid in grids))
        return sorted([*((OPENING, key) for key in grids), *((CHARACTER, key) for key in characters)])

    def _pass(self, entry_id: str, moves: list[Move], affected: list[Key]) -> None:
        """Record what the entry does to derived rows. The state is left as it was."""
        kept, sides = {key: self._state.get(key) for key, _before, _after in moves}, []
        for side in (1, 2):
            self._state.update((move[0], move[side]) for move in moves)
            sides.append([self._derived(key) for key in affected])
        self._state.update(kept)
        for key, before, after in zip(affected, *sides, strict=True):
            states = {"before": before, "after": after}
            if key in kept:
                self._rewritten[entry_id, key[1]] = states
            elif before != after and (row := before or after):
                own = {"entry_id": entry_id, "model": key[0], "row": row["id"], "schema": SCHEMA}
                self.added.append(own | states)

    def _walk(self, moves: dict[str, list[Move]]) -> None:
        """From the present: back as undo would go, then on as redo would, the latest undo first."""
        numbers, standing, undone = {}, [], []
        for entry in self._rows_in(ENTRY):
            numbers[entry["id"]] = entry["number"]
            if entry["id"] in moves and entry["undone_by_id"]:
                undone.append((entry["undone_by_id"], entry["applied"] or 0, entry["id"]))
            elif entry["id"] in moves:
                standing.append((entry["applied"] or 0, entry["id"]))
        present, grid_of_fog = dict(self._state), {fog: grid for grid, fog in self._fog_of.items()}
        for _applied, key in sorted(standing, reverse=True):
            self._pass(key, moves[key], self._affected(moves[key], grid_of_fog))
            self._state.update((row, before) for row, before, _after in moves[key])
        self._state = present
        for _by, _applied, key in sorted(undone, key=lambda each: (-numbers.get(each[0], 0), each[1])):
            self._pass(key, moves[key], self._affected(moves[key], grid_of_fog))
            if all(_matches(self._state.get(row), before) for row, before, _after in moves[key]):
                self._state.update((row, after) for row, _before, after in moves[key])
