"""Kept until the chart no longer asks."""

from .sheets import is_redrawn as is_redrawn
