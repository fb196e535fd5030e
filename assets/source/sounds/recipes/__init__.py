"""How each effect is played. Every note is in C pentatonic, so that it fits every world's tune."""
