"""The catalogue as a campaign sees it: cards to browse, and the GM's own rows."""
