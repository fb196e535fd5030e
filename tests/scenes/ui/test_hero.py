"""Pip on real screens: how he moves, rests, changes pose, looks about and wears his hats."""

from itertools import pairwise, product

import pygame
import pytest
from PIL import Image, ImageChops

from game.player.prizes import HATS
from scenes.render.canvas import Canvas
from scenes.shell.presenter import AWAKE_SECONDS
from scenes.shell.screen import Screen
from scenes.ui import hero
from scenes.ui.puppet import motion, rig
from scenes.ui.puppet.puppeteer import BLINK_INTERVAL, SETTLING_SECONDS

POSES = tuple(motion.MANNERS)
FEET = (480, 500)
HEIGHT = 290
GROUND = "#000000"


class Stage(Screen):
    """A screen with nothing on it but Pip, on a plain ground."""

    fades_in = False
    pose = "stand"
    looking_at = None

    def lay_out(self, page):
        window = page.rect(page.window)
        page.add_paint(lambda canvas: canvas.fill(window, GROUND))
        hero.place_hero(page, FEET, HEIGHT, self.pose, self.looking_at)


@pytest.fixture
def stage(player):
    screen = Stage(player.nav)
    player.nav.push(screen)
    player.painted()
    player.wait(SETTLING_SECONDS)
    return screen


@pytest.fixture
def drawn(monkeypatch):
    """The place and the frame of each piece of art that is drawn."""
    calls = {}
    draw = Canvas.draw

    def record(canvas, art, at, frame=0, **style):
        calls[art] = (pygame.Vector2(at), frame, style.get("turn", 0))
        draw(canvas, art, at, frame, **style)

    monkeypatch.setattr(Canvas, "draw", record)
    return calls


def costume(player, pose):
    return rig.Costume(pose, player.data.settings.hat, player.scene.page.px(HEIGHT))


def parts_drawn(player, drawn, pose):
    """How each part of that pose is drawn in the next frame."""
    drawn.clear()
    player.post(pygame.WINDOWEXPOSED)
    arts = rig.art_of(costume(player, pose))
    return {name: drawn[art] for name, art in arts.items() if art in drawn}


def difference(one, other):
    """The number of pixels in which two pictures differ by more than rounding."""
    return sum(ImageChops.difference(one, other).convert("L").histogram()[8:])


def still_picture(player, pose):
    """The window as it should be when he stands still."""
    page = player.scene.page
    side = page.px(HEIGHT)
    corner = round(page.to_pixels(FEET) - pygame.Vector2(rig.FEET) * side)
    window = pygame.Surface(player.app.canvas.size)
    window.blit(hero.portrait(pose, player.data.settings.hat, side).surface(), corner)
    return Image.frombytes("RGB", window.size, pygame.image.tobytes(window, "RGB"))


@pytest.mark.parametrize("pose", POSES)
def test_his_wings_head_and_antenna_move_in_every_pose(player, stage, drawn, pose):
    stage.pose = pose
    player.painted()
    player.wait(motion.PASSING_SECONDS, 0.05)
    frames = []
    for _ in range(8):
        player.wait(0.23, 0.23)
        frames.append(parts_drawn(player, drawn, pose))
    for name in "left_wing", "right_wing", "stalk", "lantern":
        assert len({round(frame[name][2]) for frame in frames}) > 2
    assert len({frame["head"][0].y for frame in frames}) > 1


def test_he_blinks_briefly(player, stage, drawn):
    eyes = []
    for _ in range(round(BLINK_INTERVAL / 0.1)):
        player.wait(0.1, 0.1)
        eyes.append(parts_drawn(player, drawn, "stand").get("eyes"))
    assert [each[1] for each in eyes if each] in ([rig.BLINK_FRAME], [rig.BLINK_FRAME] * 2)


def test_he_slows_to_his_still_pose_and_then_nothing_is_painted(player, stage, drawn):
    stage.pose = "cheer"
    player.painted()
    player.wait(1, 0.1)
    player.wait(AWAKE_SECONDS - player.app.presenter.idle_seconds - 0.02, 0.02)
    last = parts_drawn(player, drawn, "cheer")
    assert max(abs(turn) for _at, _frame, turn in last.values()) < 1
    player.wait(0.2, 0.1)
    assert difference(player.photographed(), still_picture(player, "cheer")) == 0
    assert not player.app.frame(0.1)


def test_with_reduced_motion_he_is_still_but_changes_pose(player, stage):
    player.data.change(reduced_motion=True)
    for pose in "stand", "sad":
        stage.pose = pose
        player.wait(0.4, 0.1)
        assert difference(player.photographed(), still_picture(player, pose)) == 0


def test_he_passes_from_pose_to_pose(player, stage, drawn):
    stage.pose = "sleep"
    player.painted()
    tops = []
    for _ in range(36):
        tops.append(parts_drawn(player, drawn, "sleep")["head"][0].y)
        player.wait(1 / 60)
    drop = tops[-1] - tops[0]
    assert drop > 15
    assert max(abs(after - before) for before, after in pairwise(tops)) < drop
    assert len(set(tops)) > 5


def test_he_keeps_his_pose_until_every_part_of_the_next_is_ready(player, stage, drawn, monkeypatch):
    late = rig.art_of(costume(player, "wave"))["left_arm"]
    has = Canvas.has
    monkeypatch.setattr(Canvas, "has", lambda canvas, art: art != late and has(canvas, art))
    stage.pose = "wave"
    player.painted()
    assert parts_drawn(player, drawn, "wave") == {}
    assert "head" in parts_drawn(player, drawn, "stand")


def test_he_looks_where_he_is_told(player, stage):
    page = player.scene.page
    side = page.px(HEIGHT)
    corner = page.to_pixels(FEET) - pygame.Vector2(rig.FEET) * side
    eyes = rig.parts_of("stand")["eyes"].rect(side).move(corner).inflate(-side / 20, -side / 12)

    def pupils(looking_at):
        stage.looking_at = looking_at
        player.wait(0.3, 0.1)
        picture = player.photographed().crop((*eyes.topleft, *eyes.bottomright))
        dark = picture.convert("L").point(lambda level: 255 * (level < 30))
        return pygame.Vector2(
            pygame.mask.from_threshold(
                pygame.image.frombytes(dark.convert("RGB").tobytes(), dark.size, "RGB"),
                "#ffffff",
                (9, 9, 9),
            ).centroid()
        )

    left, right, up, down = map(pupils, ((0, 350), (960, 350), (480, 0), (480, 640)))
    assert right.x - left.x > side / 40
    assert down.y - up.y > side / 40


@pytest.mark.parametrize("hat", HATS)
def test_he_wears_every_hat_in_every_pose(player, stage, drawn, hat):
    player.data.change(hat=hat)
    for pose in POSES:
        stage.pose = pose
        player.painted()
        assert "hat" in parts_drawn(player, drawn, pose)
        worn, bare = (hero.portrait(pose, name, 200).surface() for name in (hat, ""))
        changed = pygame.mask.from_threshold(worn, "#000000", (9, 9, 9), bare)
        changed.invert()
        head = rig.parts_of(pose)["head"].rect(200)
        assert changed.count() > 1000
        assert abs(changed.centroid()[0] - head.centerx) < head.width / 3
        assert changed.centroid()[1] < head.centery
        assert pygame.mask.from_surface(worn).get_bounding_rects()[0].top > 0


@pytest.mark.parametrize("hat", HATS)
def test_the_walker_wears_every_hat_in_every_frame(hat):
    side = 60
    worn, bare = (hero.walker(name, side).surface() for name in (hat, ""))
    columns, rows = hero.WALKER_FRAMES
    for column, row in product(range(columns), range(rows)):
        top_half = (column * side, row * side, side, side // 2)
        pixels = [
            pygame.image.tobytes(sheet.subsurface(top_half), "RGBA") for sheet in (worn, bare)
        ]
        assert pixels[0] != pixels[1]


def test_he_is_on_screen_once_when_a_game_is_paused(player, drawn):
    player.data.change(reduced_motion=True)
    player.start("match1-level1-A")
    player.press("Pause")
    player.painted()
    drawn.clear()
    player.post(pygame.WINDOWEXPOSED)
    portraits = [art for art in drawn if art.make is hero.portrait("stand", "", 1).make]
    assert [art.args[1] for art in portraits] == ["sleep"]
