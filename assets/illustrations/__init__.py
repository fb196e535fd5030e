"""The built-in pictures, each beside the module that paints it."""
