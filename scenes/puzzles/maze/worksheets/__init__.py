"""The parts of the Worksheets screen: its choices, its three tabs and its preview."""
