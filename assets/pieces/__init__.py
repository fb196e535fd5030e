"""Match's pieces and the menus' emblems, and the scripts that paint them."""
