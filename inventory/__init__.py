"""The equipment catalogue, effect definitions, containers and items."""
