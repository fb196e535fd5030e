"""What differs from system to system: folders, safe writes, fonts, launchers and crash logs."""
