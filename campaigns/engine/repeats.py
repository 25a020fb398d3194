"""Knowing a request that has come before, by its token."""

import hashlib
import json
from typing import Any

from campaigns.database import sql
from campaigns.engine.act import Intent
from campaigns.models import Entry


def token_of(intent: Intent, kind: str, arguments: dict[str, Any]) -> str:
    """The first half names the request, and the second what it did."""
    return _digest(intent.viewer.user.pk, intent.token) + _digest(kind, arguments) if intent.token else ""


def _digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


def repeated(entry: Entry) -> Entry | None:
    # The last condition lets SQLite use the partial index.
    query = "SELECT id FROM campaigns_entry WHERE campaign_id = %s AND token = %s AND NOT (token = '')"
    found = sql.run(query, entry.campaign_id, entry.token) if entry.token else []
    return Entry.objects.get(pk=found[0][0]) if found else None


def made_by(intent: Intent) -> Entry | None:
    """By an earlier request with this token, whatever it did."""
    request = _digest(intent.viewer.user.pk, intent.token)
    query = (
        "SELECT id FROM campaigns_entry"
        " WHERE campaign_id = %s AND token BETWEEN %s AND %s AND NOT (token = '')"
    )
    found = intent.token and sql.run(query, intent.viewer.campaign.pk, request, request + "g")
    return Entry.objects.get(pk=found[0][0]) if found else None
