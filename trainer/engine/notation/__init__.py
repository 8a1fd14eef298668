"""Cards, moves, rules and positions as text: forgiving to read, one fixed spelling to write."""
