"""The colours that only the charms need. The rest are the emblems'."""

from dataclasses import replace

from assets.source.blender.materials import Material, Tones
from assets.source.emblems.paints import PINK, PURPLE

IRON = Material(Tones("#8898d8", "#20244c", "#3c4478", "#626ea4", "#a4b4e0"), coat=0.4, glow=0.5)
EBONY = Material(Tones("#484878", "#0c0c20", "#141430", "#242448", "#484878"), coat=0.35)
WOOL = replace(PURPLE, roughness=0.7, coat=0.1, glow=0.5)
SOAP = replace(PINK, roughness=0.6, coat=0.15)
CRUST = Material(Tones("#f09030", "#803008", "#b45410", "#e08420", "#f8b448"), 0.5, 0.25, 0.5)
CRUMB = Material(Tones("#ffe0a0", "#d8a050", "#f0c878", "#ffe4a8", "#fff0c8"), 0.8, 0, 0.5)
BIRCH = Material(Tones("#f8c070", "#985018", "#c88038", "#eeb060", "#fcd490"), coat=0.3, glow=0.48)
CLAY = Material(Tones("#f07828", "#702004", "#a03808", "#d05c10", "#f48c30"), coat=0.6, glow=0.5)
THUNDER = Material(Tones("#8078d0", "#181844", "#2c2c68", "#4c4c90", "#8488c8"), 0.5, 0.2, 0.5)
MOONLIGHT = Material(Tones("#ffd858", "#f09410", "#ffbc28", "#ffdc48", "#fff49c"), glow=0.6)
