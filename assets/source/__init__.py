"""The scripts that make the files in assets/. See docs/assets.md."""
