"""Draws a game's text form as pixels: each symbol is a tile with a colour, a disc or a letter."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

_TILE = 16

Color = tuple[int, int, int]

# Five rows of three pixels for each character, as one octal digit a row.
_FONT = dict(
    zip(
        "123456789BCDEFGHKLMNPQRSTUW!^v<>~@&$=",
        """26227 61247 61216 55711 74616 34757 71222 75757 75716 65656 34443 65556 74647 74644
        34553 55755 55655 44447 57755 65555 65644 25563 65655 34216 72222 55557 55775 22202
        27222 22272 12421 42124 03600 25543 25253 36236 07070""".split(),
        strict=True,
    )
)

_BLACK, _WHITE, _RED = (20, 20, 24), (250, 250, 250), (220, 40, 40)
_OPEN, _COVERED = (225, 225, 225), (150, 155, 165)
_COUNTS = [
    (20, 60, 220),
    (20, 130, 40),
    _RED,
    (20, 20, 120),
    (120, 20, 20),
    (20, 130, 130),
    _BLACK,
    (110, 110, 110),
]
_GRASS, _FLAME = (70, 140, 70), (255, 170, 30)
_TERRAIN = {".": _GRASS, "#": (70, 72, 80), "+": (175, 120, 70), "*": _FLAME, "%": (215, 90, 30)}
_PLAYERS = [
    _WHITE,
    (255, 120, 120),
    (120, 180, 255),
    (255, 230, 90),
    (210, 150, 255),
    (110, 235, 220),
    (255, 170, 210),
    (190, 190, 190),
]


def draw(game: str, rows: list[str]) -> NDArray[np.uint8]:
    tile_of = _minesweeper_tile if game == "minesweeper" else _bomberman_tile
    return np.concatenate([np.hstack([tile_of(symbol) for symbol in row]) for row in rows])


@cache
def _minesweeper_tile(symbol: str) -> NDArray[np.uint8]:
    if symbol in "12345678":
        return _tile(_OPEN, letter=symbol, ink=_COUNTS[int(symbol) - 1])
    if symbol in "*X":
        return _tile(_RED if symbol == "X" else _OPEN, disc=_BLACK)
    if symbol == "F":
        return _tile(_COVERED, letter=symbol, ink=_RED)
    return _tile(_OPEN if symbol == "0" else _COVERED)


@cache
def _bomberman_tile(symbol: str) -> NDArray[np.uint8]:
    if symbol in _TERRAIN:
        return _tile(_TERRAIN[symbol])
    if symbol == "o":
        return _tile(_GRASS, disc=_BLACK)
    if symbol.isdigit():
        return _tile(_GRASS, disc=_PLAYERS[int(symbol) - 1], letter=symbol)
    if symbol in "dsteQ":
        return _tile(_GRASS, disc=(130, 30, 130), letter=symbol.upper(), ink=_WHITE)
    # Capitals are power-ups. The rest are belts, ice, teleporters and a boss's warnings.
    return _tile((40, 90, 200) if symbol.isupper() else _GRASS, letter=symbol, ink=_WHITE)


def _tile(
    ground: Color, disc: Color | None = None, letter: str = "", ink: Color = _BLACK
) -> NDArray[np.uint8]:
    tile = np.full((_TILE, _TILE, 3), ground, np.uint8)
    tile[-1] = tile[:, -1] = [shade * 7 // 8 for shade in ground]
    if disc:
        y, x = np.indices((_TILE, _TILE)) - (_TILE - 1) / 2
        tile[np.hypot(x, y) < _TILE / 2 - 1] = disc
    if letter in _FONT:
        bits = np.array([[int(row) >> shift & 1 for shift in (2, 1, 0)] for row in _FONT[letter]])
        tile[3:13, 5:11][bits.repeat(2, axis=0).repeat(2, axis=1) == 1] = ink
    return tile
