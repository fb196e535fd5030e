"""Match, the match-3: swap neighbours to line up three or more gems of one colour.

Begin with `rules`, which deals and plays a game. `cascade` resolves one move in phases, and
`pieces` is the table of what each piece type does.
"""
