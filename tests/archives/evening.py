"""An evening played on top of the demo, so that a sample holds everything that a site can store.

make_samples.py runs it in a site of its own. It prints what that site then shows, as JSON.
"""

import hashlib
import json
import time
from io import BytesIO

from django.core.files.base import ContentFile
from django.test import Client
from django.urls import reverse
from PIL import Image

from campaigns.actions import posts, talk
from campaigns.actions.house_rules import change_rule
from campaigns.actions.tokens import issue_token
from campaigns.actions.undo import amend, redo, undo
from campaigns.engine import Intent
from campaigns.files.uploads import encoded
from campaigns.models import Campaign, Post, User
from campaigns.viewer import viewer_for
from characters.actions.health import change_health
from characters.horror.actions import checks as horror_checks
from characters.zone.actions import checks as zone_checks
from rules.grid import rectangle
from scenes.models import OpenScene
from scenes.play import actions as play
from scenes.preparing import actions as scenes
from scenes.preparing import walls
from world.map import actions as atlas
from world.map import pictures
from world.models import Atlas
from world.notes.models import NotePicture
from world.zone.models import ZoneAnomaly

CHECKS = {"zone": (zone_checks.check, "stat-strength"), "horror": (horror_checks.check, "stealth")}


def _picture(turn):
    return Image.linear_gradient("L").rotate(turn).resize((320, 240)).convert("RGB")


def _map_picture(gm):
    campaign, file = gm.viewer.campaign, BytesIO()
    _picture(90).save(file, "PNG")
    pictures.receive(campaign, key="map", part=ContentFile(file.getvalue()), offset=0, total=file.tell())
    while not pictures.progress(campaign).ended:
        time.sleep(0.2)
    atlas.set_picture(gm, tiles=pictures.collect(campaign))


def _scene(gm):
    values = {"name": "Двор", "width": 18, "height": 12}
    scene_id = scenes.create(gm, values=values, picture=encoded(_picture(0)).store()).value
    walls.draw(gm, scene_id=scene_id, segments=[(8, 0, 8, 3)])
    play.open_scene(gm, scene_id=scene_id)
    play.paint(gm, scene_id=scene_id, kind="hidden", cells=sorted(rectangle((14, 9), (17, 11))))


def _zone(gm):
    answers = {"anomaly": "unnamed:fire", "category": ""}
    for name, choice in (("Жар", "unnamed:fire"), ("Воронка у брода", ZoneAnomaly.objects.first().key)):
        hazard = {"type": "anomaly", "answers": answers | {"anomaly": choice}}
        values = {"name": name, "kind": "hazard", "threat": 2, "hazard": hazard}
        atlas.add(gm, kind="place", points=[[4000, 3000 + 100 * len(name)]], values=values)


def _play(campaign):
    gm, player = (
        Intent(viewer_for(User.objects.get(username=name), campaign.slug)) for name in ("gm", "player1")
    )
    hero = campaign.characters.get(owner=player.viewer.user).pk
    check, key = CHECKS[campaign.system]
    _map_picture(gm)
    if campaign.system == "zone":
        _zone(gm)
    _scene(gm)

    post = Post.objects.get(campaign=campaign, author=player.viewer.user)
    posts.edit_post(player, entry_id=post.entry_id, text=f"{post.text}\n\nИ оглядывается.")
    posts.save_draft(player.viewer, text="Недописанный пост", token="evening")
    talk.say(player, text="Прикрой меня.", whisper_to=User.objects.get(username="player2").pk)

    undo(gm, entry_id=change_health(gm, character_id=hero, value=-3).entry.pk)
    scratch = change_health(gm, character_id=hero, value=-1).entry
    undo(gm, entry_id=scratch.pk)
    redo(gm, entry_id=scratch.pk)
    rolled = check(Intent(gm.viewer, faces=(2,)), character_id=hero, key=key).entry
    amend(gm, entry_id=rolled.pk, values={rolled.slots[0]["key"]: 3})

    change_rule(gm, rule="gm_approves", values={"gm_approves": True})
    check(player, character_id=hero, key=key)


def _answers(campaign, user):
    token = issue_token(user, name="evening")
    client = Client(
        SERVER_NAME="localhost", headers={"Authorization": f"Bearer {token}", "Accept-Language": "ru"}
    )
    start = f"/api/v1/campaigns/{campaign.slug}"
    sheets = [f"{start}/characters/{card['id']}" for card in client.get(f"{start}/characters").json()]
    journal = [f"{start}/journal?limit=200"] if user.username == "gm" else []
    found = {
        url: client.get(url) for url in (start, f"{start}/characters", f"{start}/fight", *sheets, *journal)
    }
    return {url: answer.json() for url, answer in found.items() if answer.status_code == 200}


def _pictures(campaign):
    client, slug = Client(SERVER_NAME="localhost"), campaign.slug
    client.force_login(User.objects.get(username="gm"))
    urls = [
        reverse(
            "scene-picture",
            args=[slug, OpenScene.objects.filter(campaign=campaign).latest("number").scene_id],
        ),
        f"{reverse('map-tile', args=[slug])}?at=0/0/0&of={Atlas.of(campaign).tiles_id}",
        *(
            reverse("note-picture", args=[slug, picture.note_id, picture.pk])
            for picture in NotePicture.objects.filter(note__campaign=campaign)
        ),
    ]
    found = {url: client.get(url) for url in urls}
    assert {answer["Content-Type"] for answer in found.values()} == {"image/webp"}
    return {url: hashlib.sha256(answer.content).hexdigest() for url, answer in found.items()}


def main():
    shown = {"api": {}, "pictures": {}}
    for campaign in Campaign.objects.all():
        _play(campaign)
        shown["pictures"] |= _pictures(campaign)
        for user in User.objects.filter(username__in=("gm", "player1", "player2")):
            shown["api"].setdefault(user.username, {}).update(_answers(campaign, user))
    print(json.dumps(shown, ensure_ascii=False))
