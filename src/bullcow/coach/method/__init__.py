"""Building a number that fits, as a person can."""
