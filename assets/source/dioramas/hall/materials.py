"""What the ballroom is made of."""

from assets.source.blender.materials import Material, Tones
from assets.source.dioramas.kit.paints import paint

GILT = Material(Tones("#e89828", "#944810", "#d88418", "#f8b830", "#ffdc68"), 0.35, 0.6, 0.34)
MARBLE = Material(Tones("#e8c8d0", "#a488b8", "#d4bcd0", "#f4e4dc", "#fcf0e4"), 0.4, 0.4, 0.26)
LILAC_MARBLE = paint("#a480dc", shine=0.4)
PEACOCK = paint("#10a0a8")
DEEP_PEACOCK = paint("#0c6880")
ROSEWOOD = paint("#a44420", shine=0.6)
EBONY = paint("#281830", shine=0.4)
LEAF = paint("#38a448", shine=0.2)
PEACOCK_VELVET = ("#083858", "#0a6480", "#1094a4", "#38c0bc")
"""The colours of velvet, from the bottom of a crease to the top of a fold."""
