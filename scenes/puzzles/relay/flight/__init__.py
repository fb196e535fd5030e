"""Night flight in the window: its lobby, its tools, the choices between boards and its end."""
