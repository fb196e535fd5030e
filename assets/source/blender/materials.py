"""The one material: a soft, shiny toy.

Physical materials look dull at this size. So the colour is painted by the direction that the
surface faces, which makes shade richer and not greyer, and some of it is emitted.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import bpy
import numpy as np
from PIL import ImageColor

KEY_LIGHT = (-0.376, 0.614, 0.694)
"""The direction from which every sprite is lit: the upper left, and in front."""
TONE_POSITIONS = (0, 0.22, 0.48, 0.78, 1)
DYE = "dye"
"""The name under which a mesh holds a colour for each of its vertices."""


class Tones(NamedTuple):
    """A surface's colours, from where it faces away from the light to where it faces it."""

    bounce: str
    shadow: str
    shade: str
    body: str
    light: str


@dataclass(frozen=True)
class Material:
    """How a solid is coloured, and how it shines."""

    tones: Tones
    roughness: float = 0.36
    coat: float = 1
    """The strength of the sharp highlight. Wood, cloth and stone have little or none."""
    glow: float = 0.56
    opacity: float = 1
    is_dyed: bool = False
    """Whether its tones and opacity are multiplied by the colours that `solids.dyed` gives."""


WHITE = Material(Tones("#fff0f0", "#b0a0d0", "#d8cce8", "#fff8f4", "#ffffff"))
GOLD = Material(Tones("#ffb030", "#b85400", "#e88400", "#ffbc18", "#ffec70"), 0.3, 0.7, 0.45)


def linear(colour: str) -> tuple[float, ...]:
    """A colour such as "#ff8800" in Blender's linear light, with an alpha of 1."""
    shares = np.array(ImageColor.getrgb(colour)[:3]) / 255
    return (*np.where(shares < 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4), 1.0)


def _tone_by_direction(tree: Any, tones: Tones) -> Any:
    """Add the nodes that pick a tone by how squarely the surface faces the key light."""
    facing = tree.nodes.new("ShaderNodeVectorMath")
    facing.operation = "DOT_PRODUCT"
    facing.inputs[1].default_value = KEY_LIGHT
    tree.links.new(tree.nodes.new("ShaderNodeNewGeometry").outputs["Normal"], facing.inputs[0])

    position = tree.nodes.new("ShaderNodeMapRange")
    position.inputs["From Min"].default_value = -0.5
    tree.links.new(facing.outputs["Value"], position.inputs["Value"])

    ramp = tree.nodes.new("ShaderNodeValToRGB")
    tree.links.new(position.outputs[0], ramp.inputs[0])
    for stop in TONE_POSITIONS[1:-1]:
        ramp.color_ramp.elements.new(stop)
    for element, tone in zip(ramp.color_ramp.elements, tones, strict=True):
        element.color = linear(tone)
    return ramp.outputs["Color"]


def _dye(tree: Any, colour: Any) -> Any:
    """Add the nodes that multiply a colour by the mesh's own, and that take its opacity."""
    dye = tree.nodes.new("ShaderNodeVertexColor")
    dye.layer_name = DYE
    product = tree.nodes.new("ShaderNodeVectorMath")
    product.operation = "MULTIPLY"
    tree.links.new(colour, product.inputs[0])
    tree.links.new(dye.outputs["Color"], product.inputs[1])
    tree.links.new(dye.outputs["Alpha"], tree.nodes["Principled BSDF"].inputs["Alpha"])
    return product.outputs["Vector"]


@cache
def in_blender(material: Material) -> Any:
    """Blender's version of a material."""
    made = bpy.data.materials.new("toy")
    made.use_nodes = True
    made.cycles.emission_sampling = "NONE"  # it glows, but lights nothing else
    shader = made.node_tree.nodes["Principled BSDF"].inputs
    colour = _tone_by_direction(made.node_tree, material.tones)
    if material.is_dyed:
        colour = _dye(made.node_tree, colour)
    made.node_tree.links.new(colour, shader["Base Color"])
    made.node_tree.links.new(colour, shader["Emission Color"])
    shader["Roughness"].default_value = material.roughness
    shader["Coat Weight"].default_value = material.coat
    shader["Coat Roughness"].default_value = 0.06
    shader["Specular IOR Level"].default_value = 0.1
    shader["Emission Strength"].default_value = material.glow
    shader["Alpha"].default_value = material.opacity
    return made
