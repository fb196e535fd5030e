"""The things that a maze may hold: keys and doors, bridges, wind, ice and portals."""
