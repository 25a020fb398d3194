"""The battle grids of row schema 1, as scenes. It works on plain rows, for a migration and for an import."""
