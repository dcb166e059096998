"""A large picture is checked whole, keeps its name, and goes into each PDF at the size that is of use there."""

import io
import os
import random
import shutil
import subprocess
from functools import cache

import pypdf
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat
from support import Folder

from publish.drawing import originals, picture_cache, pictures
from publish.drawing.fingerprint import bitmap_name
from publish.drawing.items import Drawing, Photo, Placed
from publish.drawing.originals import PRESS, PictureChanged, at_home
from publish.drawing.paths import Box, moved
from publish.drawing.pdf import Document, write_pdf
from publish.drawing.pictures import load_picture
from publish.sources.art import PictureFile
from publish.sources.problems import Place

INCH = (72, 54)  # points. A picture of 1200 x 900 prints here at 1200 dpi
TURNED = Image.Exif()
TURNED[0x0112] = 6


@cache
def photograph(size=(1200, 900), seed=1):
    luck = random.Random(seed)
    grain = Image.frombytes("L", size, luck.randbytes(size[0] * size[1])).convert("RGB")
    return Image.blend(Image.frombytes("RGB", (8, 6), luck.randbytes(144)).resize(size), grain, 0.1)


def line_art():
    picture = Image.new("RGB", (1200, 900), "white")
    ImageDraw.Draw(picture).ellipse((100, 100, 1100, 800), outline="red", width=3)
    return picture


def cut_out():
    picture = photograph().copy()
    picture.putalpha(Image.radial_gradient("L").resize(picture.size))
    return picture


def saved(picture, kind="PNG", **options):
    picture.save(data := io.BytesIO(), kind, compress_level=0, **options)
    return data.getvalue()


def with_its_notes_last(png):
    start = png.index(b"eXIf") - 4
    end = start + int.from_bytes(png[start : start + 4], "big") + 12
    return png[:start] + png[end:-12] + png[start:end] + png[-12:]


@pytest.fixture(autouse=True)
def nothing_in_memory():
    picture_cache._recent.clear()


@pytest.fixture
def file(tmp_path):
    def make(data, name="a.png"):
        (tmp_path / name).write_bytes(data)
        return PictureFile(tmp_path / name, tmp_path, Place("cards.yaml", 7))

    return make


def images_in(pdf):
    found = pypdf.PdfReader(io.BytesIO(pdf))
    objects = (found.get_object(number) for number in range(1, found.trailer["/Size"]))
    images = (each for each in objects if isinstance(each, dict) and each.get("/Subtype") == "/Image")
    return [each for each in images if each["/ColorSpace"] == "/DeviceRGB"]


def embedded(bitmap, quality, *scales):
    face = Drawing(*INCH, [Photo(bitmap, Box(0, 0, *INCH))])
    page = Drawing(300, 300, [Placed(face, moved(0, 0, scale)) for scale in scales or [1]])
    [image] = images_in(write_pdf(Document("", [page]), "", pictures=quality))
    return image


KINDS = {
    "PNG": lambda picture: saved(picture),
    "clear PNG": lambda picture: saved(Image.merge("RGBA", [*picture.split(), picture.convert("L")])),
    "PNG with a clear colour": lambda picture: saved(picture, transparency=picture.getpixel((0, 0))),
    "stencil": lambda picture: saved(Image.merge("LA", [Image.new("L", picture.size), picture.convert("L")])),
    "PNG turned by a late note": lambda picture: with_its_notes_last(saved(picture, exif=TURNED)),
    "JPEG": lambda picture: saved(picture, "JPEG", comment="a note"),
    "grey JPEG": lambda picture: saved(picture.convert("L"), "JPEG"),
    "turned JPEG": lambda picture: saved(picture, "JPEG", exif=TURNED),
    "CMYK JPEG": lambda picture: saved(picture.convert("CMYK"), "JPEG"),
    "WebP": lambda picture: saved(picture, "WEBP", method=0),
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_has_the_same_name_and_pixels_whether_or_not_it_stays_in_its_file(file, monkeypatch, kind):
    def facts(name):
        picture = file(KINDS[kind](photograph((203, 151))), name)
        bitmaps = [load_picture(picture), load_picture(picture, (8, 6))]
        assert bitmaps[1].width < bitmaps[0].width == (151 if "turned" in kind else 203)
        assert all(bool(each.original) == (name == "large") for each in bitmaps)
        return [(bitmap_name(each), each.height, each.data, each.alpha, each.is_stencil) for each in bitmaps]

    small = facts("small")
    monkeypatch.setattr(pictures, "_LARGE_PIXELS", 0)
    assert facts("large") == small


@pytest.mark.parametrize(("picture", "name"), [("RGB", "955e12db20d2778f4440"), ("RGBA", "70adedc0818742fcc9c3")])
def test_the_name_of_a_large_png_is_that_which_the_first_release_gave(file, picture, name):
    size = 1001, 1001
    pixels = Image.frombytes(picture, size, random.Random(1).randbytes(size[0] * size[1] * len(picture)))
    assert bitmap_name(load_picture(file(saved(pixels)), (40, 40))) == name


@pytest.mark.parametrize(
    ("picture", "kind", "quality", "finished", "dpi", "encoding"),
    [
        (photograph, "JPEG", at_home(), False, 300, "/DCTDecode"),
        (photograph, "JPEG", at_home(150), False, 150, "/DCTDecode"),
        (photograph, "JPEG", PRESS, False, 600, "/DCTDecode"),
        (photograph, "PNG", at_home(), False, 300, "/DCTDecode"),
        (photograph, "PNG", at_home(), True, 600, "/DCTDecode"),
        (photograph, "PNG", PRESS, False, 600, "/FlateDecode"),
        (line_art, "PNG", at_home(), False, 600, "/FlateDecode"),
        (cut_out, "PNG", at_home(), False, 300, "/DCTDecode"),
    ],
)
def test_a_pdf_holds_what_its_destination_can_use(file, picture, kind, quality, finished, dpi, encoding):
    image = embedded(load_picture(file(saved(picture(), kind)), INCH, finished=finished), quality)
    assert dpi <= image["/Width"] <= 1.1 * dpi
    assert (image["/Filter"], "/SMask" in image) == (encoding, picture is cut_out)
    shown = image.decode_as_image().convert("RGBA")
    difference = ImageChops.difference(shown, picture().convert("RGBA").resize(shown.size))
    assert max(ImageStat.Stat(difference).mean) < 4


def test_a_picture_is_as_sharp_as_its_largest_use_needs_and_no_sharper_than_its_file(file):
    data = saved(photograph(), "JPEG")
    bitmap = load_picture(file(data), INCH)
    widths = [embedded(bitmap, at_home(), *scales)["/Width"] for scales in ([0.25], [0.25, 2, 1])]
    assert widths == pytest.approx([75, 600], rel=0.1)
    assert embedded(bitmap, at_home(), 8).get_data() == data


def test_the_edge_of_a_cut_out_is_sharp_and_takes_no_colour_from_what_is_clear(file):
    picture = Image.new("RGBA", (1200, 900), (255, 0, 255, 0))
    picture.paste(ImageChops.lighter(photograph(), Image.new("RGB", (1200, 900), "lime")).crop((0, 0, 605, 900)))
    image = embedded(load_picture(file(saved(picture)), INCH), at_home())
    _, green, _, alpha = image.decode_as_image().crop((0, 100, image["/Width"], 101)).split()
    assert (image["/Filter"], image["/SMask"]["/Filter"]) == ("/DCTDecode", "/FlateDecode")
    assert sum(16 < level < 240 for level in alpha.tobytes()) <= 2
    assert min(level for level, shows in zip(green.tobytes(), alpha.tobytes(), strict=True) if shows > 16) > 235


def test_a_smooth_painting_is_not_taken_for_line_art(file):
    smooth = Image.frombytes("RGB", (2, 2), bytes(range(0, 240, 20))).resize((1200, 900))
    assert embedded(load_picture(file(saved(smooth)), INCH), at_home())["/Filter"] == "/DCTDecode"


def test_a_finished_face_with_no_pixels_to_spare_loses_none(file):
    face = photograph((400, 300))
    image = embedded(load_picture(file(saved(face)), (96, 72), finished=True), at_home(), 96 / 72)
    assert image.get_data() == face.tobytes()


def test_a_picture_that_changes_after_it_was_checked_is_not_printed(file):
    bitmap = load_picture(file(saved(photograph(), "JPEG")), INCH)
    file(saved(line_art(), "JPEG"))
    with pytest.raises(PictureChanged):
        embedded(bitmap, at_home())


@pytest.fixture
def deck(tmp_path):
    folder = Folder(tmp_path / "workspace", "g")
    folder.write("rulebooks/g/rules.yaml", "format: 1\ntitle: G\n")
    folder.write("cards/g/cards.yaml", "- {name: One, art: one.jpg}\n- {name: Two, art: two.jpg}\n")
    for name in ("one", "two"):
        folder.write(f"art/g/{name}.jpg", saved(photograph().rotate(180 * (name == "two")), "JPEG"))
    return folder


def kept_in(folder):
    return sorted(folder.path("build/.cache/pictures").iterdir())


DAMAGE = {
    "cut.jpg": lambda data: data[: len(data) // 2],
    "garbled.jpg": lambda data: data[:9000] + b"\xff\xc4\0\3" * 50 + data[9200:],
    "cut.png": lambda data: data[:-5000],
}


@pytest.mark.parametrize("name", DAMAGE)
def test_a_check_and_a_build_report_damage_at_its_card_and_write_no_pdf(deck, name):
    deck.write(f"art/g/{name}", DAMAGE[name](saved(photograph(), "JPEG" if "jpg" in name else "PNG")))
    deck.edit("cards/g/cards.yaml", "two.jpg", name)
    checked = deck.run("check")
    assert not deck.path("build").exists()
    built = deck.run("build")
    assert (checked.status, built.status, checked.err) == (1, 1, built.err)
    assert "cards.yaml:2:" in built.err and name in built.err and not deck.path("build/g").exists()


def test_a_large_picture_that_is_an_icon_stays_sharp(deck):
    deck.append("rulebooks/g/rules.yaml", "icons: {coin: one.jpg}\n")
    deck.write("cards/g/cards.yaml", "- {name: One, text: 'Gain {coin}.'}\n")
    [icon] = deck.build().pdf("cards").document[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    left, _, right, _ = icon.get_bounds()
    assert 540 <= icon.get_px_size()[0] * 72 / (right - left) < 900


def test_an_edit_decodes_nothing_and_a_damaged_cache_changes_nothing(deck, monkeypatch):
    first = deck.build().path("build/g/cards.pdf").read_bytes()

    def built_again():
        picture_cache._recent.clear()
        pictures.bitmap_of.cache_clear()
        deck.append("cards/g/cards.yaml", "# edited\n")
        return deck.build().path("build/g/cards.pdf").read_bytes()

    with monkeypatch.context() as patch:
        patch.delattr(originals, "opened")
        assert built_again() == first
    before = [path.read_bytes() for path in kept_in(deck)]
    for path, data in zip(kept_in(deck), before, strict=True):
        path.write_bytes(data[:-1] + b"?")
    assert built_again() == first
    assert [path.read_bytes() for path in kept_in(deck)] == before


def test_the_setting_is_obeyed_and_the_cache_drops_what_was_used_longest_ago(deck, monkeypatch):
    def widths():
        return {image["/Width"] for image in images_in(deck.path("build/g/cards.pdf").read_bytes())}

    deck.write("publish.yaml", "picture_dpi: 150\n")
    [draft], old = deck.build() and widths(), kept_in(deck)
    for path in old:
        os.utime(path, (0, 0))
    monkeypatch.setattr(picture_cache, "MOST_ON_DISK", most := sum(path.stat().st_size for path in old) - 1)
    deck.build("--picture-dpi", "300")
    assert list(widths()) == pytest.approx([2 * draft], abs=2)
    assert 0 < sum(path.stat().st_size for path in kept_in(deck)) <= most
    assert sum(path.stat().st_atime > 0 for path in kept_in(deck)) >= 2
    assert "from 72 to 1200" in deck.run("check", "--picture-dpi", "5").err


@pytest.mark.sweep
@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_reprint_shows_a_large_picture_that_only_git_still_has(deck):
    author = "-c", "user.name=a", "-c", "user.email=a@example.org"
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "a"]):
        subprocess.run(["git", *arguments], cwd=deck.root, check=True, capture_output=True)
    deck.write("art/g/two.jpg", saved(line_art(), "JPEG"))
    result = deck.run("reprint", "g", "--since", "HEAD")
    assert (result.status, result.err) == (0, "")
    assert len(images_in(deck.path("build/g/changes.pdf").read_bytes())) == 2
