"""Match's bosses, each waiting, hurt and acting."""
