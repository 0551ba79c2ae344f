"""Reads boards and moves as people and other programs write them.

`engine.boards` and `engine.solutions` are its front, and the rules import none of it.

1. `plain` cleans the text, and `exports` finds where a board ends and its moves begin.
2. `board_text` sorts the board's lines into headings, cards and prose.
3. `columns`, `rows` and `deck` each propose every layout that those lines allow.
4. `choice` keeps the layouts that hold each card once and that the text does not rule out. It
   never asks how likely the cards look. What is left in doubt, `ambiguity` asks about.

`moves` finds the moves, and `catalogues` the counts that players' catalogues leave out.
"""
