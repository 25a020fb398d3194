"""Whom a portrait shows."""

from collections.abc import Iterable
from random import Random

HAIR = ("bald", "short", "parted", "wild", "long", "bob", "bun", "braid")
CLOTHES = ("suit", "blouse", "jacket", "uniform", "robe", "sweater")


class Sitter:
    def __init__(self, seed: str, traits: str, clothes: tuple[str, str]) -> None:
        """`clothes` are what a man and a woman wear unless the traits say."""
        self.traits, self.chance = set(traits.split()), Random(seed)
        about, self.woman = self.chance.uniform, "woman" in self
        build = 2.2 * ("stout" in self) - 1.5 * ("thin" in self)
        self.jaw = (about(12, 13.5) if self.woman else about(13.5, 16.5)) + build
        self.chin = about(3, 4) if self.woman else about(4.5, 7)
        self.bottom = about(68.5, 70) if self.woman or "young" in self else about(70, 72.5)
        self.nose = about(2.8, 3.3) if self.woman else about(3.4, 4.6)
        self.nose_end = about(53.5, 54.8) if self.woman else about(54.5, 56.3)
        self.mouth = about(5.2, 6.2) if self.woman else about(5.6, 7.2)
        self.eye = about(1.7, 2.1) if self.woman or "young" in self else about(1.2, 1.7)
        self.frown = 1.6 if "stern" in self else -1.6 if "afraid" in self else about(-0.3, 0.8)
        self.skin = 170 if "dead" in self else round(about(212, 228))
        self.pose = about(1.6, 3.2) * self.chance.choice((-1, -1, 1)), about(-3.5, 3.5)
        tone = self.chance.choice((38, 52, 74, 100))
        self.hair_tone = 196 if "old" in self else 160 if "fair" in self else 36 if "dark" in self else tone
        self.hair = self.one_of(HAIR) or self.chance.choice(HAIR[4:] if self.woman else HAIR[1:4])
        self.clothes = self.one_of(CLOTHES) or clothes[self.woman]
        self.cloth = round(about(52, 104))

    def __contains__(self, trait: str) -> bool:
        return trait in self.traits

    def one_of(self, traits: Iterable[str]) -> str:
        return next((trait for trait in traits if trait in self), "")
