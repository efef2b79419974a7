"""Writes render/page/signs.css, a font of tiny and miny, which few visitors' fonts have.

The signs are those that render/lettering.cpp draws in figures. Run this with Debian's python3-fonttools.
"""

import base64
import io
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

UNITS_PER_EM = 1000
WIDTH = 840
AXIS = 250

# Each bar is its centre's offset from the sign's, and its size.
Bar = tuple[int, int, int, int]
MINY: list[Bar] = [(0, 0, 620, 46), (-290, 0, 40, 200), (290, 0, 40, 200)]
TINY: list[Bar] = MINY + [(y, x, height, width) for x, y, width, height in MINY]


def glyph_of(bars: list[Bar]) -> object:
    pen = TTGlyphPen(None)
    for x, y, width, height in bars:
        left, bottom = WIDTH // 2 + x - width // 2, AXIS + y - height // 2
        pen.moveTo((left, bottom))
        for corner in (left, bottom + height), (left + width, bottom + height), (left + width, bottom):
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def font_bytes() -> bytes:
    signs = {".notdef": [], "tiny": TINY, "miny": MINY}
    builder = FontBuilder(UNITS_PER_EM, isTTF=True)
    builder.setupGlyphOrder(list(signs))
    builder.setupCharacterMap({0x29FE: "tiny", 0x29FF: "miny"})
    builder.setupGlyf({name: glyph_of(bars) for name, bars in signs.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(signs, (WIDTH, 110)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Signs", "styleName": "Regular"})
    builder.setupOS2(sTypoAscender=800, sTypoDescender=-200, usWinAscent=800, usWinDescent=200)
    builder.setupPost()
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    output = io.BytesIO()
    builder.save(output)
    return output.getvalue()


STYLE = """/* scripts/signs_font.py writes this font of tiny and miny. */
@font-face {{
  font-family: Signs;
  src: url('data:font/ttf;base64,{}');
  unicode-range: U+29FE-29FF;
}}
"""
path = Path(__file__).parent.parent / "render/page/signs.css"
path.write_text(STYLE.format(base64.b64encode(font_bytes()).decode()))
