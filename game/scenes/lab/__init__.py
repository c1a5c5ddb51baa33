"""The Fill Lab's screens."""
