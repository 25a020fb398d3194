from django.urls import reverse

from campaigns.engine import Intent
from characters.actions.custom_items import adjust_item
from tests.horror import carry


def test_an_unidentified_thing_shows_its_holder_neither_name_nor_figures(gm, player, ida, client_of):
    def shown():
        sheet = client_of(player).get(reverse("sheet", args=[gm.campaign.slug, ida])).text
        return [words for words in ("Grey drops", "Health +77") if words in sheet]

    drops = carry(gm, ida, "t-drops", name_en="Grey drops", kind="medicine", heals=77)
    assert shown() == ["Grey drops", "Health +77"]
    adjust_item(Intent(gm), item_id=drops.pk, spec=drops.spec, quantity=1, known=False)
    assert shown() == []
