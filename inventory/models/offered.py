"""Which rows of a catalogue table a query sees: the site's, and those of the campaign at hand."""

from typing import Any

from django.db import models

from campaigns.models.at_hand import campaign_at_hand


class _IsOffered(models.Expression):
    """It asks for the campaign as the query runs, since a form's queryset is built once for all of them."""

    output_field = models.BooleanField()

    def __init__(self) -> None:
        super().__init__()
        self.columns: list[Any] = [models.F("campaign"), models.F("key")]

    def get_source_expressions(self) -> list[Any]:
        return self.columns

    def set_source_expressions(self, exprs: Any) -> None:
        self.columns = exprs

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        owner, key = (compiler.compile(column)[0] for column in self.columns)
        if (campaign_id := campaign_at_hand.get()) is None:
            return f"{owner} IS NULL", ()
        table = connection.ops.quote_name(self.columns[1].target.model._meta.db_table)
        # Should the site gain a row with the same key, the campaign keeps its own.
        own = f'SELECT own."key" FROM {table} own WHERE own.campaign_id = %s'
        return f"({owner} = %s OR {owner} IS NULL AND {key} NOT IN ({own}))", (campaign_id, campaign_id)


class Offered(models.Manager[Any]):
    def get_queryset(self) -> models.QuerySet[Any]:
        return super().get_queryset().filter(_IsOffered())
