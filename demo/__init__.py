"""The demo campaigns, built through the real actions."""
