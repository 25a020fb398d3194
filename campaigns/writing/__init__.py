"""What users type: chat commands, Markdown, links, and the journal as text."""
