#!/usr/bin/env python
"""Prival's command line. Installed, it is called `prival`."""

from config.cli import main

if __name__ == "__main__":
    main()
