"""The demo's drawn portraits."""

from io import BytesIO

import pytest
from PIL import Image

from demo.portraits import TRAITS, draw


def test_the_same_words_give_the_same_portrait_and_another_seed_another_face():
    first, again, other = (draw("horror", seed, "woman glasses") for seed in ("Vera", "Vera", "Anna"))
    assert first == again != other
    assert Image.open(BytesIO(first.content)).size == (512, 512)


@pytest.mark.parametrize("group", ["head", "instead of a person"])
def test_each_hat_and_creature_is_drawn_in_its_own_way(group):
    traits = TRAITS[group].split()
    assert len({draw("zone", "one seed", trait).content for trait in traits}) == len(traits)


def test_a_mistyped_trait_is_named():
    with pytest.raises(ValueError, match="mustache"):
        draw("zone", "", "old mustache")
