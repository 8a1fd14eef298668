"""What the rules page still uses."""
