"""How a derived number of a sheet came about."""

from dataclasses import dataclass

from campaigns.words import Text
from rules.explain import Explained


@dataclass(frozen=True)
class Working:
    title: Text
    tables: list[tuple[Text, Explained]]
    note: Text = ""
