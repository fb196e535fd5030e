"""A small poster for each way to play."""
