"""Writing a campaign as one of its GMs may know it."""

from collections.abc import Iterator
from typing import IO

from archives.campaign import catalogue
from archives.campaign.scope import exported_tables, files_named, path_to_campaign
from archives.tables import BATCH, Row, Table, columns, rows_of, snapshot
from archives.zips import writing
from campaigns.accounts.stand_ins import repointed
from campaigns.engine import Audience
from campaigns.models import Bookmark, Campaign, Change, Entry, Post, User
from campaigns.models.journal import ROW_SCHEMA
from campaigns.selectors.records import TALK
from campaigns.viewer import Viewer


class _Export:
    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.people = {viewer.user.pk: 1}  # numbered as they turn up, so that no account's id is written
        self.catalogue = catalogue.Used(viewer.campaign)
        self.private: set[str] = set()  # the entries that stay behind
        self.withdrawn: set[str] = set()

    def number(self, target: Table, key: int) -> int:
        return 1 if target is Campaign else self.people.setdefault(key, len(self.people) + 1)

    def rows(self, model: Table) -> Iterator[Row]:
        own = {str(path_to_campaign(model)): self.viewer.campaign}
        to_entries = [name for name, field in columns(model).items() if field.related_model is Entry]
        for row in self._entries() if model is Entry else rows_of(model, **own):
            if any(row[name] in self.private for name in to_entries):
                continue  # such as the text of a whispered post, and undo's copy of it
            if model is Post and row["entry_id"] in self.withdrawn:
                continue
            if model is Change:
                if row["model"] == Post._meta.label_lower and self._is_of_withdrawn_post(row):
                    continue
                del row["id"]  # their order is all that counts
            self.catalogue.note(row)
            yield repointed(model, row, self.number)

    def _is_of_withdrawn_post(self, change: Row) -> bool:
        return (change["after"] or change["before"])["entry_id"] in self.withdrawn

    def _is_open(self, audience: Audience) -> bool:
        return audience.gm or audience.players or self.viewer.user.pk in audience.users

    def _entries(self) -> Iterator[Row]:
        """Without what players have said to each other alone, or what has been withdrawn from the GM."""
        entries = Entry.objects.filter(campaign=self.viewer.campaign).order_by("number")
        for row in entries.values(*columns(Entry)).iterator(chunk_size=BATCH):
            entry: Row = {**row, "token": ""}
            side = "to" if row["withdrawn_by_id"] else "was"  # a redo may bring a veiled line back
            entry["lines"] = [
                line
                for line in row["lines"]
                if self._is_open(Audience.of([{"to": line.get(side, line["to"])}]))
            ]
            if row["withdrawn_by_id"]:
                self.withdrawn.add(row["id"])
                entry["call"] = None if row["kind"] in TALK else row["call"]
            if row["lines"] and not entry["lines"]:
                self.private.add(row["id"])
            else:
                yield entry

    def draft(self) -> Row | None:
        """The exporter's own unsent post."""
        for row in rows_of(Bookmark, campaign=self.viewer.campaign, user=self.viewer.user, draft__gt=""):
            del row["id"]
            return repointed(Bookmark, {**row, "sent_token": ""}, self.number)
        return None

    def cast(self) -> list[Row]:
        """Everyone but the exporter, whose place the importer takes."""
        roles = dict(self.viewer.campaign.memberships.order_by("pk").values_list("user_id", "role"))
        for user_id in roles:
            self.number(User, user_id)
        names = User.objects.in_bulk(self.people)
        return [{"name": str(names.get(key, "?")), "role": roles.get(key)} for key in list(self.people)[1:]]


def export_campaign(viewer: Viewer, file: IO[bytes]) -> None:
    viewer.require_gm()
    campaign, export = viewer.campaign, _Export(viewer)
    with writing(file, "campaign") as archive, snapshot():
        # The journal first: it tells which rows are private.
        for label, model in sorted(
            exported_tables().items(), key=lambda pair: (pair[1] is not Entry, pair[0])
        ):
            archive.table(label, export.rows(model))
        export.catalogue.write(archive)
        if draft := export.draft():
            archive.manifest["draft"] = draft
        for name in sorted({*files_named(campaign), *export.catalogue.pictures()}):
            archive.upload(name)
        archive.manifest.update(
            rows=ROW_SCHEMA,
            campaign={
                name: getattr(campaign, name) for name in columns(Campaign) if name not in ("id", "deleted")
            },
            people=export.cast(),
        )
