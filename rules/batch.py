"""Calculators for programs: one JSON line asks, and one answers."""

import json
import reprlib
from enum import Enum
from fractions import Fraction
from typing import Any

from rules.calculators import Answer, Calculator, Figure
from rules.dice import Dice, Faces, RandomDice
from rules.errors import RuleError
from rules.explain import Label
from rules.games import GAMES
from rules.inputs import InputError


def answer_line(line: bytes) -> dict[str, Any]:
    """`result` and `steps` at the game's default settings, or `error` with the cause."""
    try:
        request = _parse(line)
        calculator, settings = _find(request.get("calc"))
        answer = calculator.answer(request.get("input", {}), settings, _dice(request.get("dice")))
    except RuleError as error:
        return {"error": str(error)}
    return {"result": _plain(tuple(answer.figures)), "steps": _steps(answer)}


def _parse(line: bytes) -> dict[str, Any]:
    try:
        request = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise RuleError("The line is not UTF-8 text.") from None
    except json.JSONDecodeError as error:
        raise RuleError("The line is not JSON: %(why)s at %(at)s.", why=error.msg, at=error.pos + 1) from None
    except ValueError:
        raise RuleError("The line holds a number that is too long.") from None
    except RecursionError:
        raise RuleError("The line is nested too deeply.") from None
    if not isinstance(request, dict):
        raise RuleError('The line must be a JSON object, such as {"calc": "zone.bleeding", "input": {}}.')
    return request


def _find(name: object) -> tuple[Calculator, Any]:
    known = {each.name: (each, game) for game in GAMES.values() for each in game.calculators}
    if not isinstance(name, str) or name not in known:
        cause = "No calculator is named" if name is None else f"Unknown calculator {reprlib.repr(name)}"
        raise InputError("calc", "%(cause)s. There are: %(known)s.", cause=cause, known=", ".join(known))
    calculator, game = known[name]
    return calculator, game.settings({})


def _dice(faces: object) -> Dice:
    if faces is None:
        return RandomDice()
    if not isinstance(faces, list) or any(type(face) is not int for face in faces):
        raise InputError("dice", "Give a list of whole numbers, not %(value)s.", value=reprlib.repr(faces))
    return Faces(*faces)


def _plain(value: object) -> Any:
    if isinstance(value, tuple):
        return {figure.key: _plain(figure.value) for figure in value if figure.key}
    if isinstance(value, list):
        return list(map(_plain, value))
    if isinstance(value, Fraction):
        return str(value)
    return value.value if isinstance(value, Enum) else value


def _name(label: Label) -> str:
    return label.value if isinstance(label, Enum) else label.en or label.ru


def _steps(answer: Answer) -> list[dict[str, Any]]:
    rolls = [{"roll": _name(roll.purpose), "sides": roll.sides, "face": roll.face} for roll in answer.rolls]
    return [*rolls, *(step for figure in answer.figures for step in _worked(figure, figure.key))]


def _worked(figure: Figure, path: str) -> list[dict[str, Any]]:
    if isinstance(figure.value, tuple):
        return [step for inner in figure.value for step in _worked(inner, f"{path}.{inner.key}")]
    step: dict[str, Any] = {"formula": figure.formula} if figure.formula else {}
    if figure.working:
        step["parts"] = [
            {"label": _name(part.label), "value": part.value, **({"note": part.note} if part.note else {})}
            for part in figure.working.parts
        ]
    return [{"figure": path, **step, "value": _plain(figure.value)}] if step else []
