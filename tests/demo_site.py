"""The demo campaigns, with every kind of member, for the tests that walk the site."""

from datetime import timedelta

from PIL import Image

from campaigns.accounts.stand_ins import new_stand_in
from campaigns.actions.invitations import invite
from campaigns.actions.withdrawing import withdraw
from campaigns.engine import Intent, action
from campaigns.files.uploads import encoded
from campaigns.models import Campaign, Role, User
from campaigns.viewer import viewer_for
from characters.actions import roster
from characters.by_post.actions import publish
from combat.game import game_of
from inventory.loot import add_find, new_loot
from scenes.preparing import actions as scenes
from scenes.selectors import view_for
from tests.factories import MembershipFactory, UserFactory
from tests.visiting import SECRET


@action("tests.passer_by")
def passer_by(act):
    game = game_of(act.viewer)
    creature = game.bestiary.objects.first().spec() | dict.fromkeys(
        ("name_ru", "name_en"), f"{SECRET} in the bin"
    )
    return game.spawn(act, creature, hidden=True).pk


@action("tests.hoard")
def hoard(act):
    add_find(new_loot(act, f"{SECRET} a hoard"), 1, money=5)


def add_what_the_demo_lacks():
    watcher = UserFactory(username="watcher")
    for campaign in Campaign.objects.all():
        MembershipFactory(campaign=campaign, user=watcher, role=Role.SPECTATOR)
        gm = viewer_for(User.objects.get(username="gm"), campaign.slug)
        invite(gm, role=Role.PLAYER, lifetime=timedelta(days=2))
        MembershipFactory(campaign=campaign, user=new_stand_in(campaign, "Former"))
        hoard(Intent(gm))
        picture = encoded(Image.new("RGB", (160, 40), "teal")).store()
        scenes.write(Intent(gm), scene_id=view_for(gm).stage.scene.id, values={}, picture=picture)
        withdraw(Intent(gm), entry_id=publish(Intent(gm), text=f"{SECRET} a slip").entry.pk)
        binned = passer_by(Intent(gm)).value
        roster.delete(Intent(gm), character_id=binned)
