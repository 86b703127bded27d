"""Error rates and accuracy by simulation. Each module prints a Markdown table."""
