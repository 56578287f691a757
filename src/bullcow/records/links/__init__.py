"""Links that carry a task or a reply. docs/links.md has the format, which later releases must read."""
