"""Catalogue tables as CSV and XLSX files, and the reading of such files as people really save them."""
