"""How the players' beavers move and build."""
