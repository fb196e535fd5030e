"""What Pip is made of: the kit's toy material, made softer, and able to carry a painting."""

from functools import cache
from typing import Any

import bpy
import numpy as np
from PIL import Image

from assets.source.blender.materials import Material, Tones, in_blender, linear
from assets.source.blender.solids import Solid

SKIN = Material(Tones("#ffb45c", "#f46c10", "#ff8c12", "#ffae22", "#ffcf4a"), 0.55, 0, 0.58)
NOSE = Material(Tones("#ff8a3c", "#e85a14", "#f87418", "#ff9226", "#ffb850"), 0.4, 0.25, 0.53)
STALK = Material(Tones("#f08030", "#b03c08", "#d85c10", "#f4841c", "#ffb040"), 0.45, 0.2, 0.5)
BROW = Material(Tones("#7a2c0c", "#58190a", "#68220a", "#80300e", "#9c4414"), 0.7, 0, 0.5)
GLOVE = Material(Tones("#ffe4d8", "#a894c8", "#d4c8e4", "#f8f0f0", "#fffcf8"), 0.6, 0, 0.51)
SCARF = Material(Tones("#20b0b0", "#03607c", "#058c98", "#12bcb0", "#5ce8cc"), 0.7, 0, 0.5)
STRIPE = Material(Tones("#f0e8c0", "#a8b8a8", "#d8dcc0", "#fff6d4", "#ffffec"), 0.7, 0, 0.5)
BOOT = Material(Tones("#c05828", "#5c1c0c", "#8a3010", "#b84e1a", "#dc7a30"), 0.4, 0.35, 0.5)
SOLE = Material(Tones("#e8b070", "#b07038", "#d89c58", "#f4c880", "#ffe4a8"), 0.6, 0, 0.5)
WING = Material(Tones("#90d8ff", "#50a0f0", "#68c0f8", "#88dcff", "#c8f4ff"), 0.3, 0, 0.56)
WING_RIM = Material(Tones("#d8f4ff", "#88c0f0", "#b0e0ff", "#e0f8ff", "#ffffff"), 0.4, 0, 0.55)
LIGHT = Material(Tones("#ffd040", "#ffc020", "#ffdc40", "#fff080", "#fffcd0"), 0.3, 0.5, 0.8)
DIM_LIGHT = Material(Tones("#ffb840", "#e89828", "#f4b840", "#ffd868", "#ffeca0"), 0.3, 0.6, 0.55)

CREASE_COLOUR = "#d8603c"
CREASE_REACH = 0.16


def _mix(tree: Any, blend: str, share: Any, first: Any, second: Any) -> Any:
    """Add a node that blends two colours. Each argument is a value or another node's output."""
    node = tree.nodes.new("ShaderNodeMixRGB")
    node.blend_type = blend
    for socket, source in zip(node.inputs, (share, first, second), strict=True):
        if isinstance(source, bpy.types.NodeSocket):
            tree.links.new(source, socket)
        else:
            socket.default_value = source
    return node.outputs[0]


@cache
def _with_warm_creases(original: Any) -> Any:
    """A copy of one of Blender's materials, whose colour deepens where solids meet."""
    made = original.copy()
    tree = made.node_tree
    shader = tree.nodes["Principled BSDF"].inputs
    openness = tree.nodes.new("ShaderNodeAmbientOcclusion")
    openness.samples = 2
    openness.inputs["Distance"].default_value = CREASE_REACH
    shade = _mix(tree, "MIX", openness.outputs["AO"], linear(CREASE_COLOUR), (1, 1, 1, 1))
    colour = _mix(tree, "MULTIPLY", 1, shader["Emission Color"].links[0].from_socket, shade)
    tree.links.new(colour, shader["Emission Color"])
    return made


def soften(solid: Solid) -> Solid:
    """Give a solid warm shade in its creases, as skin has. Returns the solid."""
    solid.data.materials[0] = _with_warm_creases(solid.data.materials[0])
    return solid


def _projected(tree: Any, painting: Image.Image, side: float) -> tuple[Any, Any]:
    """Add the nodes that cast a painting on a solid's front. Returns its colour and its alpha."""
    image = bpy.data.images.new("painting", *painting.size, alpha=True)
    image.pixels.foreach_set(np.asarray(painting, dtype=np.float32)[::-1].ravel() / 255)
    spot = tree.nodes.new("ShaderNodeTexCoord").outputs["Object"]
    mapping = tree.nodes.new("ShaderNodeMapping")
    mapping.inputs["Location"].default_value = (0.5, 0.5, 0)
    mapping.inputs["Scale"].default_value = (1 / side, 1 / side, 0)
    tree.links.new(spot, mapping.inputs["Vector"])
    texture = tree.nodes.new("ShaderNodeTexImage")
    texture.image = image
    texture.extension = "CLIP"
    tree.links.new(mapping.outputs[0], texture.inputs["Vector"])

    axes = tree.nodes.new("ShaderNodeSeparateXYZ")
    tree.links.new(spot, axes.inputs[0])
    is_front = tree.nodes.new("ShaderNodeMath")
    is_front.operation = "GREATER_THAN"
    is_front.inputs[1].default_value = 0
    tree.links.new(axes.outputs["Z"], is_front.inputs[0])
    alpha = _mix(tree, "MULTIPLY", 1, texture.outputs["Alpha"], is_front.outputs[0])
    return texture.outputs["Color"], alpha


def paint(solid: Solid, material: Material, painting: Image.Image, side: float) -> Solid:
    """Lay a square painting, centred on its origin, on a solid's front. Returns the solid.

    Light does not change the painting's colours, so eyes stay bright under a brow or a hat.
    """
    made = _with_warm_creases(in_blender(material)).copy()
    tree = made.node_tree
    colour, alpha = _projected(tree, painting, side)
    unlit = tree.nodes.new("ShaderNodeEmission")
    tree.links.new(colour, unlit.inputs["Color"])
    both = tree.nodes.new("ShaderNodeMixShader")
    layers = (alpha, tree.nodes["Principled BSDF"].outputs[0], unlit.outputs[0])
    for socket, source in zip(both.inputs, layers, strict=True):
        tree.links.new(source, socket)
    tree.links.new(both.outputs[0], tree.nodes["Material Output"].inputs["Surface"])
    solid.data.materials[0] = made
    return solid
