"""The beavers, the creatures, the bosses and the tools."""
