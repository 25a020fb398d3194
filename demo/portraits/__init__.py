"""Drawn portraits: ink on sepia for Horror, a PDA's screen for Zone.

    portrait("horror", "Вера", "woman bun glasses")

The seed settles the features, and whatever the traits leave open. The same words always give the same file.
"""

from functools import cache

from campaigns.files.uploads import Picture, encoded
from demo.portraits import creatures, dress, finish, hair, head
from demo.portraits.pen import Pen
from demo.portraits.sitter import Sitter

TRAITS = {
    "who": "woman young old thin stout smile stern afraid dead",
    "hair": "bald short parted wild long bob bun braid fair dark",
    "face": "beard moustache stubble glasses scar eyepatch pipe cigarette gasmask respirator faceless",
    "head": "hat bowler cap peaked beanie ushanka helmet hood kerchief",
    "body": "suit blouse jacket uniform robe sweater scarf",
    "instead of a person": "dog rat ghoul thing crystal",
}


def draw(game: str, seed: str, traits: str) -> Picture:
    if unknown := set(traits.split()) - set(" ".join(TRAITS.values()).split()):
        raise ValueError(f"No such traits: {', '.join(sorted(unknown))}.")
    style = finish.STYLES[game]
    sitter = Sitter(seed, traits, style.clothes)
    pen = Pen(style.backdrop(), sitter.chance)
    if creature := sitter.one_of(creatures.CREATURES):
        creatures.CREATURES[creature](pen, sitter)
    else:
        for part in (dress.behind, hair.behind, head.neck, dress.body, head.face, hair.front, dress.worn):
            part(pen, sitter)
    return encoded(style.finish(*pen.layers()))


drawn = cache(draw)


def portrait(game: str, seed: str, traits: str = "") -> str:
    """The name of the stored picture."""
    return drawn(game, seed, traits).store()["file"]
