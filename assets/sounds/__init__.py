"""The effects, and the synth that they share with the music. `python -m assets.sounds`."""
