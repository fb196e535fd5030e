"""What all the dioramas are built with.

One unit is one room. A model stands at the origin on the floor, where y is 0: x runs east, y up
and z south. Chance comes from `random`, which is seeded with the name of the sprite.
"""
