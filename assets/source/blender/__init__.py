"""The kit with which sprites are modelled and rendered in Blender.

A model is built facing the camera: x runs right, y up, and z toward the viewer. Angles are in
degrees. Only `environment` and `outlines` can be imported without Blender.
"""
