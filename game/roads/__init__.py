"""Roads: slide the tiles until Pip can walk to the gate."""
