"""From the stack of screens to a frame: lay out, then paint."""

from scenes.render.canvas import Canvas
from scenes.shell.player import Player
from scenes.shell.screen import Nav, Screen
from scenes.ui import scenery
from scenes.ui.look import WORLDS, Look

FADE_SECONDS = 0.16
AWAKE_SECONDS = 8.0
"""How long scenery and hero go on moving after the last input."""
MENU_WORLDS = {"day": WORLDS[3]}


class Presenter:
    def __init__(self, canvas: Canvas, nav: Nav, player: Player) -> None:
        self.canvas, self.nav, self.player = canvas, nav, player
        self.idle = 0.0
        self.by_keys = False
        """The last input was not the pointer's, so the focus ring shows."""
        self._clock = self._fade = 0.0
        self._painted: list[Screen] = []
        self._laid_out: list[Screen] = []

    @property
    def look(self) -> Look:
        settings = self.player.settings
        worlds = (screen.world for screen in reversed(self.nav.stack) if screen.world)
        world = next(worlds, MENU_WORLDS.get(settings.theme, WORLDS[0]))
        return Look(world, settings, self._clock, not (self.is_resting or settings.reduced_motion))

    @property
    def is_resting(self) -> bool:
        return self.idle >= AWAKE_SECONDS

    @property
    def is_stale(self) -> bool:
        return self._painted != self.nav.visible

    @property
    def lacks_page(self) -> bool:
        return self._laid_out != self.nav.visible

    def update(self, dt: float) -> bool:
        """True if the window needs to be painted again."""
        awake, fading = self.look.awake, self._fade > 0
        self.idle += dt
        self._fade -= dt
        self._clock += dt * awake
        screens = self.nav.visible
        for screen in screens:
            screen.timeline.advance(dt)
        for screen in screens:
            screen.update(dt)
        updates = [screen.timeline.take_change() for screen in screens]
        return any([*updates, self.nav.notices.update(dt), self.canvas.update(dt), awake, fading])

    def lay_out(self) -> None:
        self._laid_out = self.nav.visible
        for screen in self._laid_out:
            screen.arrange(self.canvas.size, self.look, self.by_keys and screen is self.nav.top)
        self.nav.notices.lay_out(self.nav.top.page)

    def paint(self) -> None:
        canvas, look, screens = self.canvas, self.look, self.nav.visible
        if self._painted and screens[-1] not in self._painted and screens[-1].fades_in:
            self._fade = FADE_SECONDS * 0.9
        self._painted, lighting = screens, screens[-1].lighting
        ground = next((screen.page.ground for screen in screens if screen.page.ground), None)
        with canvas.frame():
            scenery.paint_backdrop(canvas, look, lighting, ground)
            if lighting in (scenery.Lighting.CLEAR, scenery.Lighting.CALM):
                scenery.paint_life(canvas, look, ground)
            for screen in screens:
                screen.page.paint(canvas)
            if self._fade > 0:  # a new screen comes up through the scenery
                scenery.paint_over(canvas, look, lighting, self._fade / FADE_SECONDS)
