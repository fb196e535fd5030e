"""A notice names its cause in the window's language."""

import errno
import re
import sqlite3
from contextlib import closing

import pygame
import pytest

from game.core import language
from game.core.error_causes import SYSTEM, cause_of
from game.core.errors import BadInput
from game.files import gamefile
from game.store.file import Unavailable
from game.system import desktop, writing
from scenes.ui import text

NAMES = r"'[^']*'|Gridfall|JPEG.*TIFF|[a-z]+[0-9](-\S*)?|[a-z]+(, [a-z]+)+"
"""What stays as it is typed: the player's own text, formats, codes and lists of options."""
PASTED = {
    "hello there": "不是对局代码",
    "chess1-8x8-A": "模式有",
    "match9-8x8-A": "更新的规则",
    "slide-4x4-A": "规则版本",
    "slide1-4x4": "尺寸和种子",
    "maze1-5x5-fog": "必须是种子",
    "maze1-big-A": "应是尺寸",
    "maze1-5x5-rain-A": "未知选项",
    "maze1-5x5-dfs-prim-A": "不能同时使用",
    "slide1-99x99-A": "个方块",
    "match1-99x99-A": "颗宝石",
    "maze2-999x999-A": "200 格",
    "maze2-3x3-doors-wind-ice-A": "doors 加 wind 和 ice",
    "match1-level99-A": "没有第 99 关",
    "1 2 3/4 5 6/8 7 0": "无解",
    "1 2 3/4 5/6 7 0": "长短不一",
    "1 2 3/4 5 6/7 7 0": "重复",
    "1 2 3/4 5 6/7 8 44": "缺少空位",
    "1 2 3/4 5 6/7 q 0": "既不是",
    "1 2 3 4 5 6 0": "正方形",
    "3x3:1,2,3,0": "应有 9 格",
    "413/76/528": "空位在哪里",
    "match:1 2 3/4 5 6/7 1 z": "位于 c3",
    "https://example.org/fifteen.html#4x4%23123": "随机种子",
}
DROPPED = {
    "\0\0\0\0": "不是文本文件",
    "# nothing": "没有对局",
    "slide1-3x3-A | U | 1 | 2": "最多三部分",
    "slide1-3x3-A | jump": "有效的走法",
    "slide1-3x3-A | U0": "次数",
    "slide1-3x3-A | up → left → down": "两种读法",
    "slide1-3x3-A | U | soon": "整数毫秒",
    "slide1-3x3-A | U D | 9 1": "早于前一个",
    "slide1-3x3-A | U | 1 2 3": "3 个时间",
    "slide1-3x3-A | U9": "滑进空位",
    "maze1-5x5-A | U": "有墙挡路",
    "match1-8x8-A | sideways": "有效的走法",
    "match1-8x8-A | a1U": "超出了棋盘",
    "match:x 1 2 3/1 2 1 4/3 1 4 2/2 3 4 1 | a1R": "木箱不能交换",
}


def english_in(words):
    return re.findall("[A-Za-z]{3,}", re.sub(NAMES, "", words))


@pytest.fixture
def chinese():
    language.use("zh")
    yield
    language.use("en")


@pytest.fixture
def reader(player, chinese):
    if not text.can_draw("简"):
        pytest.skip("no Chinese font")
    player.data.change(language="zh")
    player.wait(0.1)
    return player


@pytest.mark.parametrize(("pasted", "cause"), PASTED.items())
def test_a_bad_paste_is_explained_in_chinese(reader, pasted, cause):
    pygame.scrap.put_text(pasted)
    reader.tap("v", mod=pygame.KMOD_CTRL)
    reader.until(lambda: reader.notices)
    assert cause in reader.notices
    assert english_in(reader.notices.replace(cause, " ")) == []


@pytest.mark.parametrize(("content", "cause"), DROPPED.items())
def test_a_bad_file_is_explained_in_chinese(reader, tmp_path, content, cause):
    (path := tmp_path / "game.txt").write_text(content, encoding="utf-8")
    reader.drop(path)
    reader.until(lambda: reader.notices)
    assert cause in reader.notices
    assert english_in(reader.notices) == []


def test_a_fault_of_the_disk_is_explained_in_chinese(chinese, tmp_path, monkeypatch):
    (blocker := tmp_path / "file").touch()
    monkeypatch.setattr(desktop, "_parts", lambda: [desktop.Part(blocker / "icon", print)])
    for attempt in (
        lambda: gamefile.read_file(tmp_path),
        lambda: writing.write_atomically(tmp_path / "absent" / "game.txt", b""),
        desktop.install,
    ):
        with pytest.raises(BadInput) as fault:
            attempt()
        assert english_in(str(fault.value)) in ([], ["Errno"], ["WinError"])


@pytest.mark.parametrize("number", SYSTEM, ids=errno.errorcode.get)
def test_the_systems_own_words_stand_only_in_english(chinese, number):
    error = OSError(number, "As this system puts it", "game.txt")
    assert english_in(cause_of(error)) == []
    language.use("en")
    assert (cause_of(error), cause_of(error, whole=True)) == (error.strerror, str(error))


@pytest.mark.parametrize(
    ("error", "code"),
    [(OSError(errno.EXDEV, "Invalid link"), "EXDEV"), (RuntimeError("No video"), "RuntimeError")],
)
def test_a_rare_fault_is_named_by_its_code(chinese, error, code):
    assert cause_of(error) == f"系统错误 {code}"


@pytest.mark.parametrize(
    ("mine", "theirs", "cause"),
    [
        ("SELECT 1", "BEGIN EXCLUSIVE", "锁定"),
        ("PRAGMA max_page_count = 1", "SELECT 1", "已满"),
        ("PRAGMA query_only = 1", "SELECT 1", "只读"),
    ],
)
def test_an_outage_of_the_store_is_explained_in_chinese(chinese, tmp_path, mine, theirs, cause):
    path = tmp_path / "games.db"
    with closing(sqlite3.connect(path, timeout=0)) as db, closing(sqlite3.connect(path)) as other:
        db.execute(mine)
        other.execute(theirs)
        with pytest.raises(sqlite3.Error) as fault:
            db.execute("CREATE TABLE games (id)")
    assert cause in str(Unavailable(path, fault.value))
