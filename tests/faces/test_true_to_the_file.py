"""Pictures and fonts print as their files mean them, or are reported."""

import base64
import io
import zlib

import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from PIL import Image, ImageCms, ImageDraw
from support import MM, Folder

from publish.drawing.font import Font, FontKey
from publish.drawing.pictures import load_picture, warn_of_losses
from publish.sources.art import PictureFile
from publish.sources.problems import Fault, Place, Problems

RED, GREEN = (200, 40, 40), (40, 200, 40)
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
SWAPPED = SRGB.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")  # its red is green
# Eight pixels square, in RED. Pillow cannot write these.
ARITHMETIC = base64.b64decode(
    "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAMCAgMCAgMDAwMEAwMEBQgFBQQEBQoHBwYIDAoMDAsKCwsNDhIQDQ4RDgsLEBYQERMU"
    "FRUVDA8XGBYUGBIUFRT/yQARCAAIAAgDAREAAhEAAxEA/8wACgAQEAUBEBEF/9oADAMBAAIRAxEAPwD/ANIOpeCKxP/Z"
)
LOSSLESS = base64.b64decode(
    "/9j/7gAOQWRvYmUAZAAAAAAA/8MAEQgACAAIA1IRAEcRAEIRAP/EABUAAQEAAAAAAAAAAAAAAAAAAAAH/9oADANSAEcAQgABAACk"
    "SeTgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD/2Q=="
)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 4">{}</svg>'
BOX = '<rect width="100" height="4" {}/>'


def saved(image, kind, **options):
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def red(kind, **options):
    return saved(Image.new("RGB", (64, 64), RED), kind, **options)


def embedded(data, kind):
    address = f"data:{kind};base64,{base64.b64encode(data).decode()}"
    return f'<image width="100" height="4" preserveAspectRatio="none" href="{address}"/>'


@pytest.fixture
def picture(tmp_path):
    def make(name, data):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else SVG.format(data).encode())
        return PictureFile(tmp_path / name, tmp_path, Place("cards.yaml", 7))

    return make


def middle(bitmap):
    size = bitmap.width, bitmap.height
    image = Image.open(io.BytesIO(bitmap.data)) if bitmap.is_jpeg else None
    image = image or Image.frombytes("RGB", size, zlib.decompress(bitmap.data))
    return pytest.approx(image.getpixel((size[0] // 2, size[1] // 2)), abs=3)


def losses(file):
    warn_of_losses(file, problems := Problems())
    assert all(problem.place.line == 7 for problem in problems)
    return [problem.message for problem in problems]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_colour_profile_is_honoured_and_srgb_changes_nothing(picture, kind):
    profiles = {"none": None, "srgb": SRGB, "other": SWAPPED}
    files = {name: picture(f"{name}.{kind}", red(kind, icc_profile=each)) for name, each in profiles.items()}
    none, srgb, other = map(load_picture, files.values())
    assert (middle(none), middle(srgb), middle(other)) == (RED, RED, GREEN)
    assert (none.origin, srgb.origin, bool(other.origin)) == ("", "", True)
    assert srgb.data == (files["srgb"].path.read_bytes() if kind == "JPEG" else none.data)


def test_a_profile_leaves_transparency_alone(picture):
    clear = saved(Image.new("RGBA", (4, 4), (*RED, 100)), "PNG", icc_profile=SWAPPED)
    bitmap = load_picture(picture("a.png", clear))
    assert (middle(bitmap), set(zlib.decompress(bitmap.alpha))) == (GREEN, {100})


def test_a_damaged_profile_is_a_warning(picture):
    file = picture("a.png", red("PNG", icc_profile=SRGB[:140]))
    assert middle(load_picture(file)) == RED
    assert "damaged colour profile" in losses(file)[0]


@pytest.mark.parametrize("data", [ARITHMETIC, LOSSLESS], ids=["arithmetic", "lossless"])
def test_a_jpeg_that_viewers_cannot_read_is_encoded_again(picture, data):
    bitmap = load_picture(picture("a.jpg", data))
    assert b"\xff\xc0\x00\x11\x08" in bitmap.data
    assert middle(bitmap) == RED


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (red("JPEG")[:-30], "cut short"),
        (red("JPEG")[:-30] + bytes(4000), "cut short"),
        (red("JPEG").replace(b"\xff\xc0\x00\x11\x08", b"\xff\xc1\x00\x11\x0c"), "12-bit"),
    ],
    ids=["cut", "filled with zeros", "12 bits"],
)
def test_a_jpeg_that_cannot_be_printed(picture, data, words):
    with pytest.raises(Fault, match=words) as raised:
        load_picture(picture("a.jpg", data))
    assert raised.value.place.line == 7


def test_a_jpeg_may_have_more_after_its_end(picture):
    assert middle(load_picture(picture("a.jpg", red("JPEG") + bytes(100)))) == RED


SVG_REDS = {
    "Figma": BOX.format('style="fill:#c82828;fill:color(display-p3 0.72 0.22 0.19)"'),
    "Inkscape for a press": BOX.format('style="fill:#c82828 icc-color(FOGRA39, 0, 0.9, 0.9, 0.1)"'),
    "Photoshop": embedded(red("PNG"), "img/png"),
    "a profile inside": embedded(saved(Image.new("RGB", (4, 4), GREEN), "PNG", icc_profile=SWAPPED), "image/png"),
    "arithmetic inside": embedded(ARITHMETIC, "image/jpeg"),
    "a variable": "<style>:root{--ink:#c82828} .a{fill:var(--ink)}</style>" + BOX.format('class="a"'),
    "a variable's default": BOX.format('fill="var(--ink, #c82828)"'),
    "after a variable": BOX.format('style="--ink:blue;fill:#c82828"'),
    "draw.io": BOX.format('style="fill:light-dark(rgb(200, 40, 40), rgb(0, 0, 255))"'),
    "a newer form": BOX.format('fill="rgb(200 40 40 / 100%)"'),
    "a newer selector": "<style>rect:not(.b){fill:#c82828}</style>" + BOX.format('fill="blue"'),
}


@pytest.mark.parametrize("name", SVG_REDS)
def test_an_svgs_colours_print_as_in_a_browser(picture, name):
    bitmap = load_picture(file := picture("a.svg", SVG_REDS[name]))
    assert (middle(bitmap), bitmap.alpha, losses(file)) == (RED, None, [])
    assert bitmap.origin.endswith("corrected")


def test_an_svg_that_was_always_drawn_right_keeps_its_fingerprint(picture):
    sheet = "<style>#b{fill:#c82828!important} .a{fill:blue}</style>"
    bitmap = load_picture(picture("a.svg", sheet + BOX.format('id="b" class="a" style="fill:lime"')))
    assert (middle(bitmap), len(bitmap.origin)) == (RED, 64)


HTML = '<foreignObject><div xmlns="http://www.w3.org/1999/xhtml">{}</div></foreignObject>'


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("<flowRoot><flowRegion/><flowPara>Draw two</flowPara></flowRoot>", 'flowed text, "Draw two"'),
        (HTML.format("Hello"), 'the words "Hello"'),
        (HTML.format(""), "an angular gradient"),
        ('<meshgradient id="m"/>' + BOX.format('style="fill:url(#m)"'), "a mesh gradient"),
        (BOX.format('fill="oklch(0.6 0.2 30)"'), 'the colour "oklch(0.6 0.2 30)"'),
        (BOX.format('fill="var(--ink)"'), 'the colour "var(--ink)"'),
        (embedded(red("PNG")[:60], "image/png"), "a picture inside it"),
        ("<style>.a{font-family:'MyriadPro-Bold'}</style><text class='a'>A</text>", '"MyriadPro-Bold"'),
        ("<g style=\"font:bold 12px 'Open Sans', serif\"><text><tspan>A</tspan></text></g>", '"Open Sans"'),
        ("<text>A\ue123</text>", '"\ue123"'),
        ("<flowRoot><flowRegion/><flowPara/></flowRoot>", None),
        (f'<g style="display:none">{HTML.format("Notes")}</g>', None),
        (f"<switch>{HTML.format('Hello')}<text>Hello</text></switch>", None),
        ("<text font-family='Sans'>A ★ ⚔</text>", None),
    ],
)
def test_what_an_svg_loses_is_reported(picture, body, words):
    assert [words in message for message in losses(picture("a.svg", BOX.format("") + body))] == (
        [True] if words else []
    )


def test_an_svg_that_comes_out_blank_is_reported(picture):
    assert losses(picture("a.svg", BOX.format('fill="url(#gone)"'))) == [
        "a.svg comes out blank. Export the picture as a PNG"
    ]


def test_an_svgs_words_find_their_fonts(picture, tmp_path):
    def ink(name, style, words="Tax"):
        file = picture(f"{name}.svg", f'<text y="3" font-size="3" style="{style}">{words}</text>')
        return load_picture(file).alpha, losses(file)

    assert ink("a", "font-family:FiraSansCondensed-Bold") == ink("b", "font-family:sans-serif;font-weight:700")
    assert ink("c", "font-family:serif", "fit ⚔ ⚀")[0] != ink("d", "font-family:serif", "fit ⚀ ⚔")[0]
    assert ink("e", "font-family:Block", "A")[1]
    (tmp_path / "block.ttf").write_bytes(font())
    assert not ink("f", "font-family:Block", "A")[1]


def font(rights=0, *, colored=False, outlined=True):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((0, 700))
    pen.lineTo((500, 0))
    pen.closePath()
    wedge, blank = pen.glyph(), TTGlyphPen(None).glyph()
    glyphs = {".notdef": blank, "A": wedge if outlined else blank, "layer": wedge}
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord("A"): "A"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (600, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Block", "styleName": "Regular", "psName": "Block"})
    builder.setupOS2(fsType=rights)
    builder.setupPost()
    if colored:
        builder.font["COLR"], builder.font["CPAL"] = buildCOLR({"A": [("layer", 0)]}), buildCPAL([[(1, 0, 0, 1)]])
    builder.save(data := io.BytesIO())
    return data.getvalue()


def game(root, parts="", model="", cards="- {name: Otter}", **files):
    folder = Folder(root, "g")
    folder.write("rulebooks/g/rules.yaml", f"{model}\n" + ("layout: own\n" if parts else "title: G\n"))
    folder.write("templates/g/own.yaml", f"parts:\n{parts}")
    folder.write("cards/g/cards.yaml", cards)
    for name, data in files.items():
        folder.write(f"art/g/{name.replace('_', '.')}", data)
    return folder


def framed(art, frame):
    part = "  {}: {{draw: art, at: [0, 0, width, height], art: {}}}\n"
    return part.format("picture", art) + part.format("frame", frame)


def reported(folder):
    return [(each["file"], each["line"], each["severity"], each["code"]) for each in folder.problems()]


def test_fonts_that_a_pdf_cannot_or_may_not_hold(tmp_path):
    files = {
        "a_ttf": font(colored=True, outlined=False),
        "b_ttf": font(colored=True),
        "c_ttf": font(0x2),
        "d_ttf": font(0x200),
        "e_ttf": font(0x4),
    }
    model = "fonts:\n" + "".join(f"  {name[0]}: {name[0]}.ttf\n" for name in files)
    assert [each[1:] for each in reported(game(tmp_path, model=model, **files))] == [
        (2, "error", "color-font"),
        (3, "warning", "color-font"),
        (4, "warning", "font-licence"),
        (5, "warning", "font-licence"),
    ]


@pytest.mark.parametrize(("rights", "glyphs"), [(0, 2), (0x100, 3)])
def test_a_font_that_may_only_be_embedded_whole_is(rights, glyphs):
    assert TTFont(io.BytesIO(Font(FontKey(font(rights))).subset([1])))["maxp"].numGlyphs == glyphs


def test_a_loss_is_reported_wherever_the_picture_is_named(tmp_path):
    parts = framed("art", "a.svg")
    cards = "- name: Otter\n  art: a.svg\n"
    folder = game(tmp_path, parts, "icons:\n  coin: a.svg", cards, a_svg=SVG.format(HTML.format("Hello")))
    folder.write("rulebooks/g/01-rules.md", "# Rules\n\n![Map](a.svg)\n")
    assert {each[:2] for each in reported(folder) if each[3] == "picture-loss"} == {
        ("cards/g/cards.yaml", 2),
        ("rulebooks/g/01-rules.md", 3),
        ("rulebooks/g/rules.yaml", 2),
        ("templates/g/own.yaml", 3),
    }


def test_a_missing_frame_is_reported(tmp_path):
    parts = framed("card.art", "card.frame")
    folder = game(
        tmp_path,
        parts,
        "fields: {frame: {type: text, default: ''}}",
        "- {name: Otter, frame: gone.png}\n- {name: Heron}\n",
    )
    assert sorted(reported(folder)) == [
        ("templates/g/own.yaml", 3, "error", "missing-picture"),
        ("templates/g/own.yaml", 3, "warning", "no-picture"),
    ]


def test_the_ink_saver_shows_a_picture_through_a_frames_window(tmp_path):
    art, frame = Image.new("RGB", (400, 560), "white"), Image.new("RGBA", (400, 560), RED)
    ImageDraw.Draw(art).line((200, 0, 200, 560), "black", 3)
    ImageDraw.Draw(frame).rectangle((50, 50, 350, 300), (0, 0, 0, 0))
    parts = framed("a.png", "f.png")
    folder = game(tmp_path, parts, a_png=saved(art, "PNG"), f_png=saved(frame, "PNG"))
    page = folder.build("--ink-saver").pdf("cards").image().convert("L")

    def darkest(down):
        return page.crop((35 * MM, (15 + down) * MM, 48 * MM, (20 + down) * MM)).getextrema()[0]

    assert darkest(25) < 200 < 250 < darkest(65)
