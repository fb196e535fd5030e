"""The hats that Pip earns: one for each world, and fancy dress."""
