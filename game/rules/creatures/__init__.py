"""Everything that swims, walks the shore or digs."""
