"""Rewrites icons.txt and glyphs.txt from the packages that README.md names.

Usage: python3 extract.py NODE_MODULES
"""

import json
import re
import string
import sys
from pathlib import Path

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont

# A rule file's name for each icon, and the package's.
ICONS = {
    "cannon": "cannon", "dabbaba": "siege-tower", "elephant": "elephant", "camel": "camel-head",
    "grasshopper": "cricket", "dragon": "dragon-head", "lion": "lion", "tiger": "tiger",
    "wolf": "wolf-head", "fox": "fox-head", "bear": "bear-head", "eagle": "eagle-head",
    "owl": "barn-owl", "snake": "snake", "frog": "frog", "rabbit": "rabbit", "ram": "ram-profile",
    "unicorn": "unicorn", "ship": "sailboat", "sword": "broadsword", "shield": "checked-shield",
    "wizard": "pointy-hat",
}

# Each font, its weight, the height of its characters' middle above the baseline, and the characters to take.
FONTS = [
    ("noto-sans", 700, 357, string.ascii_letters + string.digits + "+*#=!$%&^"),
    ("noto-serif-jp", 900, 380, "王玉飛角金銀桂香歩龍馬全圭杏と"),
    ("noto-serif-tc", 900, 380, "帥將仕士相象俥車傌炮砲兵卒楚河漢界"),
]


def icon_lines(packages):
    icons = json.loads((packages / "@iconify-json/game-icons/icons.json").read_text())["icons"]
    yield "// From game-icons.net, under CC BY 3.0. See README.md."
    for name, source in ICONS.items():
        path = re.search(' d="([^"]+)', icons[source]["body"])[1]
        pen = BoundsPen(None)
        parse_path(path, pen)
        yield f"{name} {round(pen.bounds[3])} {path}"


def glyph_lines(packages):
    yield "// From the Noto fonts, under the SIL Open Font License 1.1. See README.md."
    for family, weight, middle, characters in FONTS:
        # A package splits its font into many files.
        files = sorted((packages / f"@fontsource/{family}/files").glob(f"*-{weight}-normal.woff"))
        fonts = [TTFont(file) for file in files]
        for character in characters:
            font = next(font for font in fonts if ord(character) in font.getBestCmap())
            glyphs = font.getGlyphSet()
            glyph = glyphs[font.getBestCmap()[ord(character)]]
            pen = SVGPathPen(glyphs, ntos=lambda number: str(round(number)))
            glyph.draw(TransformPen(pen, (1, 0, 0, -1, 0, middle)))
            yield f"{character} {glyph.width} {pen.getCommands()}"


for name, lines in [("icons.txt", icon_lines), ("glyphs.txt", glyph_lines)]:
    text = "\n".join(lines(Path(sys.argv[1]))) + "\n"
    Path(__file__).with_name(name).write_text(text, encoding="utf-8")
