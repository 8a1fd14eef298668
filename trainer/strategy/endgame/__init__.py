"""Exact play once the deck is empty and two players are left."""
