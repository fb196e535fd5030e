"""What every island is built with.

An island is drawn in the pixels of its picture, and `view` finds where those lie in the model.
`island` is what a world declares, and `site` is what it plants its scenery on.
"""
