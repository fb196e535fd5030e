"""The still part of the place that a maze stands in, painted from the sprites of assets/dioramas.

`Ground` is what the view draws. It shows `Chunks`, each of which a `Painter` paints from a `Kit`.
"""
