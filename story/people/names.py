"""A name to offer for a new person. `data/<game>.toml` has the game's, by language and sex."""

import random
import tomllib
from collections.abc import Collection
from functools import cache
from pathlib import Path

SEXES = ("man", "woman")
_TRIES = 20


@cache
def _lists(system: str) -> dict[str, dict[str, dict[str, list[str]]]]:
    return tomllib.loads((Path(__file__).with_name("data") / f"{system}.toml").read_text("utf-8"))


def suggest(system: str, language: str, sex: str = "", taken: Collection[str] = ()) -> str:
    """One of the `patterns`, with each `{part}` drawn from the list of that name."""
    for _try in range(_TRIES):
        lists = _lists(system)[language][sex if sex in SEXES else random.choice(SEXES)]
        drawn = {part: random.choice(words) for part, words in lists.items()}
        if (name := drawn["patterns"].format(**drawn)) not in taken:
            break
    return name
