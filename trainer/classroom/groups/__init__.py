"""A group of pupils who keep their names, cards and results through a term."""
