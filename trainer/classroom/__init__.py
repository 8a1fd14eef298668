"""Teaching a group: slides and the board that shows them, ready plans, the editor, paper and live rooms."""
