"""Files that players exchange: games as text, replays, photo puzzles, tables and paper."""
