"""The window, keyboard, gamepad, clipboard, audio and pacing."""
