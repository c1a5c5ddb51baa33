"""The pump at work: its picture, its tube of beads, and its seeds on the water."""
