"""Copies of a built campaign, each with its own accounts: playing a hundred would take too long."""

import json
import re
from dataclasses import replace

from django.db import transaction

from archives.campaign.scope import exported_tables, path_to_campaign
from archives.tables import Table as Model
from archives.tables import insert, plain, rows_of
from bench.table import Post, Table
from campaigns.accounts.stand_ins import repointed
from campaigns.engine import Audience
from campaigns.engine.search_index import reindex
from campaigns.models import Campaign, Change, Entry, Revision, User

_ID = re.compile(r"\b[0-9a-f]{3}([0-9a-f]{13})\b")  # a copy's ids begin with x and its number


def _copy(table: Table, dumped: dict[Model, str], number: int) -> Table:
    def renamed(text: str) -> str:
        return _ID.sub(rf"x{number:02x}\1", text).replace(table.slug, slug)

    def readdressed(post: Post) -> Post:
        return Post(renamed(post.address), json.loads(renamed(json.dumps(post.data))))

    slug, source = f"{table.game}-{number}", Campaign.objects.get(slug=table.slug)
    campaign = Campaign.objects.create(name=source.name, system=source.system, slug=slug)
    Revision.objects.create(campaign=campaign, number=Revision.objects.get(campaign=source).number)
    keys = {(Campaign, source.pk): campaign.pk}
    for member in source.memberships.select_related("user"):
        user = User.objects.create_user(renamed(member.user.username))
        campaign.memberships.create(user=user, role=member.role)
        keys[User, member.user_id] = user.pk
    for model, text in dumped.items():
        rows = [repointed(model, row, lambda *key: keys[key]) for row in json.loads(renamed(text))]
        insert(model, ({k: v for k, v in row.items() if (model, k) != (Change, "id")} for row in rows))
        if model is Entry:
            readers = [(row["id"], user) for row in rows for user in Audience.of(row["lines"]).users]
            insert(Entry.readers.through, ({"entry_id": entry, "user_id": user} for entry, user in readers))
    reindex(campaign)
    return replace(
        table,
        slug=slug,
        gm=renamed(table.gm),
        players=list(map(renamed, table.players)),
        heroes=list(map(renamed, table.heroes)),
        foes=list(map(renamed, table.foes)),
        pages=[replace(page, address=renamed(page.address)) for page in table.pages],
        attacks=list(map(readdressed, table.attacks)),
        wound=readdressed(table.wound),
        step=readdressed(table.step),
        place=readdressed(table.place),
    )


@transaction.atomic
def copy(table: Table, count: int) -> list[Table]:
    campaign = Campaign.objects.get(slug=table.slug)
    dumped = {
        model: json.dumps(
            list(rows_of(model, **{str(path_to_campaign(model)): campaign})),
            default=plain,
            ensure_ascii=False,
        )
        for model in exported_tables().values()
    }
    return [_copy(table, dumped, number) for number in range(count)]
