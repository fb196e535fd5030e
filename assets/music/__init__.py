"""Each world's tune. `python -m assets.music` makes them again, and needs `oggenc`."""
