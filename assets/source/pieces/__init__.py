"""Match's pieces and the menus' emblems."""
