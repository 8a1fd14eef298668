"""What a player looks up: the rulebook, the glossary and the referee."""
