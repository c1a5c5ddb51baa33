"""The web export: one page that loads its runtime from a CDN, or a folder that holds it."""

from .packing import export
from .runtime import load_runtime

__all__ = ["export", "load_runtime"]
