"""Opening a link, and the duels and numbers that travel by one."""
