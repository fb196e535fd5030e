"""Each world's tune. Needs oggenc."""
