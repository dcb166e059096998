"""A game of plain coloured pieces, and finding them on a page."""

from PIL import Image, ImageChops
from support import Folder

TRIANGLE = "M0 9 L5 0 L10 9 Z"
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def game(tmp_path, model, cards="name\nOne\n", **templates):
    folder = Folder(tmp_path, "g")
    folder.write("rulebooks/g/rules.yaml", f"format: 1\ntitle: Marches\n{model}\n")
    folder.write("cards/g/cards.csv", cards)
    for name, parts in templates.items():
        folder.write(f"templates/g/{name}.yaml", f"parts:\n  {parts}\n")
    return folder


def with_picture(folder, name, color):
    folder.path("art/g").mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (500, 500), color).save(folder.path(f"art/g/{name}"))


def filled(color):
    return f'ground: {{draw: polygon, points: outline, fill: "{color}"}}'


def where(picture, color):
    return (
        ImageChops.difference(picture, Image.new("RGB", picture.size, color))
        .convert("L")
        .point(lambda level: 255 * (level < 12))
    )
