"""What the painters share: a vector canvas, lighting, and saving sprites and JPEGs."""
