"""The maze. Rooms are the cells whose two coordinates are odd; walls lie between them."""
