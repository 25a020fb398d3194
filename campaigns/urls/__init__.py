"""Routes: `site` for the whole site, `game` under /c/<slug>/."""
