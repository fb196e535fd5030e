"""Match, the match-3: swap neighbours to line up three or more gems of one colour.

Begin with `rules`, which deals and plays a game. `cascade` resolves one move in phases, on a
`board`. One engine plays both rules versions: `match1_pieces` and `match2_pieces` are the tables of
what each piece type does in them.
"""
