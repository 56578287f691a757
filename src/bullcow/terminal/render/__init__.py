"""Laying out boards, events and reports as text."""
