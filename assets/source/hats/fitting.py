"""Puts a hat on Pip, and keeps only what that changes in the picture."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from PIL import Image, ImageFilter

from assets.source.hats.wardrobe import Hat
from assets.source.hero import rig
from assets.source.hero.portrait import TOKENS
from assets.source.hero.poses import Pose
from assets.source.hero.solids import Array, Part, ease, frame, mirror
from assets.source.hero.studio import photograph
from assets.source.kit.canvas import UNITS, Canvas, Point

REACH, HEADROOM = 215, 270  # How far a hat may stand out from the middle of the head.
BROW = 60  # The level that stays put when a hat is squashed.


@dataclass
class Fitting:
    """One picture of Pip. The fields up to `line` are those its `portrait` was given."""

    pose: Pose
    side: int
    feet: Point
    scale: float = 1
    tilt: float = 7
    line: float = 3
    oversampling: int = 2
    cramped: bool = False

    def overlay(self, hat: Hat) -> Image.Image:
        """The hat, its outline and the shade it casts, `oversampling` times too large."""
        head = self._camera @ rig.head_frame(self.pose)
        dressed = self._photograph(hat.build(head @ self._seat(hat)))
        change = np.abs(np.asarray(dressed, float) - np.asarray(self._bare)).max(axis=2)
        matte = Image.fromarray((ease(change, 3, 26) * 255).astype(np.uint8))
        # Gold can match the skin beneath it, which would leave pinholes.
        dressed.putalpha(matte.filter(ImageFilter.MaxFilter(3)).filter(ImageFilter.MinFilter(3)))
        picture = Image.new("RGBA", (self.side * self.oversampling,) * 2)
        picture.paste(dressed, self._window[:2])
        cover = picture.getchannel("A")
        picture.alpha_composite(self._foreground)
        picture.putalpha(cover)
        return picture

    def _seat(self, hat: Hat) -> Array:
        if not self.cramped:
            return frame()
        # A lower hat sits on a broader part of the head.
        wide = 1.03 + hat.sink / 130
        squash = np.diag(np.array([wide, hat.squat, wide, 1], dtype=np.float32))
        away_from_lamp = mirror(1 if 0 <= self.pose.turn < 90 else -1)
        lowered = frame((0, BROW - hat.sink, 0)) @ squash @ frame((0, -BROW, 0))
        # Brims lean out of the cell unless they are drawn back towards its middle.
        return away_from_lamp @ frame((hat.sink * 0.5, 0, hat.sink * 0.4)) @ lowered

    @cached_property
    def _view(self) -> Array:
        return frame((self.feet[0], -self.feet[1], 0), nod=self.tilt, scale=self.scale)

    def _seen(self, place: Array) -> Point:
        x, y = (self._view @ place)[:2, 3].tolist()
        return x, -y

    @cached_property
    def _window(self) -> tuple[int, int, int]:
        """The left, top and side of the square round the head, which is all that needs tracing."""
        x, y = (value * self.oversampling for value in self._seen(rig.head_frame(self.pose)))
        unit = self.scale * self.pose.head_size * self.oversampling
        return round(x - REACH * unit), round(y - HEADROOM * unit), round(2 * REACH * unit)

    @cached_property
    def _camera(self) -> Array:
        left, top, _ = self._window
        return frame((-left, top, 0), scale=self.oversampling) @ self._view

    @cached_property
    def _pip(self) -> list[Part]:
        """The lamp is brought straight towards the eye, so that no brim cuts through it."""
        lamp = self._camera @ rig.lamp_frame(self.pose)
        nearer = frame((0, 0, REACH * self.oversampling)) @ lamp
        return [
            replace(part, place=nearer) if np.allclose(part.place, lamp) else part
            for part in rig.pip(self.pose, self._camera)
        ]

    def _photograph(self, hat: list[Part]) -> Image.Image:
        return photograph([*self._pip, *hat], self._window[2], self.line * self.oversampling)

    @cached_property
    def _bare(self) -> Image.Image:
        return self._photograph([])

    @cached_property
    def _foreground(self) -> Image.Image:
        """The lamplight and tokens that `portrait` paints over Pip lie over the hat too."""
        canvas = Canvas((self.side * self.oversampling,) * 2, "#ffe9a000", 1)
        with canvas.at(0, 0, UNITS / self.side):
            x, y = self._seen(rig.lamp_frame(self.pose) @ frame((0, -4, 0)))
            reach = min(120 * self.scale, x, y, self.side - x)
            canvas.glow(x, y, reach * 0.7, f"#fff6b0{round(140 * self.pose.lamp):02x}")
            if self.pose.token:
                with canvas.at(*self._seen(rig.head_frame(self.pose)), self.scale):
                    TOKENS[self.pose.token](canvas)
        return canvas.picture()
