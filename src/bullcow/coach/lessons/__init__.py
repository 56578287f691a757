"""Lessons: a worked example, and then drills."""
