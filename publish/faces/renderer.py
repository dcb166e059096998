"""One game's faces: what each kind of template is given to draw."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache

from publish.drawing.items import Drawing
from publish.drawing.words import words_in
from publish.expressions.values import Record
from publish.faces.card_names import CardNames
from publish.faces.face import Face, draw_face
from publish.faces.generated_art import emblem_for, scenes_in
from publish.faces.live_pieces import PIECES, LivePieces
from publish.faces.paints import PAINT_NAMES
from publish.faces.part_values import template_names
from publish.faces.plain_names import setting_of
from publish.faces.remembering import SAME_SIZES, Scope, shared
from publish.faces.revision import STAND_IN, revision_mark
from publish.faces.same_size import SameSizes
from publish.faces.subject import Subject
from publish.faces.template import Part, expression_of, read_template
from publish.faces.template_files import find_template
from publish.markup.spans import plain
from publish.model.cards import CardEntry
from publish.model.design import Design
from publish.model.rules import Component, Look
from publish.sources.art import Art, Icon, PictureFile
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, Problems, key_suggestion
from publish.sources.typed import MM
from publish.text.fonts import own_font
from publish.text.icons import aspect


def _back_bleed(look: Look) -> float | None:
    """Only beside finished faces does a back's size speak for it. Others have always been printed whole."""
    return _picture_bleed(look) if look.layout.text == "picture" else _picture_bleed(look) or 0


def _picture_bleed(look: Look) -> float | None:
    return None if look.picture_bleed is None else shared(look.picture_bleed / MM)


def _letters(texts: Iterable[str]) -> Counter[str]:
    """Whatever their case, order and accents, which setting them may change."""
    return Counter(filter(str.isalnum, unicodedata.normalize("NFKD", "".join(texts)).upper()))


class FaceRenderer:
    def __init__(self, design: Design, bleed: float = 0) -> None:
        """Cards, backs and components reach `bleed` points past their edges."""
        self.bleed = bleed
        self.design = design
        self.writer = design.writer
        self.problems = design.writer.problems
        self._trial = replace(self.writer, problems=Problems())
        self._templates: dict[str, Part | None] = {}
        self._backs: dict[object, Face] = {}
        self._same_sizes: dict[tuple[int, bool], SameSizes | None] = {}
        self._card_names = CardNames()
        self.cards: dict[CardEntry, Face] = {}
        self.marks: dict[CardEntry, str] = {}
        self.components: dict[str, Face] = {}
        model = design.model
        for name, icon in self.writer.art.icons.items():
            if isinstance(icon, PictureFile):
                self.writer.art.icons[name] = None
                with self.problems.at(icon.place):
                    aspect(icon)
                    self.writer.art.icons[name] = icon
        title, subtitle = (plain(text, source=Scalar(text, model.place)) for text in (model.title, model.subtitle))
        readable = []
        for file in model.fonts.files:
            with self.problems.at(file.place):
                own_font(file)
                readable.append(file)
        self.fonts = model.fonts._replace(files=tuple(readable))
        self.names: Scope = {
            **template_names(self.fonts),
            "game": Record(
                "game", {"title": title, "subtitle": subtitle, "logo": model.logo, "color": model.look.color}
            ),
            PIECES: LivePieces(design, cache(lambda: FaceRenderer(design) if bleed else self)),
            "color": model.look.color,
            "scene": self.scene(model.look.scene),
            "seed": model.title,
            "art": None,
            "revision_mark": "",
            "back_text": (),
            "picture_bleed": _picture_bleed(model.look),
        }

    @property
    def emblem(self) -> Icon:
        model = self.design.model
        return model.logo if isinstance(model.logo, Icon) else emblem_for(model.title)

    def scene(self, source: Scalar | None) -> str:
        if source:
            with self.problems.at(source.place):
                return shared(" ".join(scenes_in(source.text)))
        return ""

    def template(self, name: Scalar) -> Part | None:
        if name.text not in self._templates:
            self._templates[name.text] = None
            with self.problems.at(name.place):
                node = find_template(name, self.design.workspace, self.design.game, self.problems)
                self._templates[name.text] = read_template(name, node, self.problems)
        return self._templates[name.text]

    def draw(self, layout: Scalar, subject: Subject, names: Mapping[str, object]) -> Face:
        template = self.template(layout)
        subject = replace(subject, bleed=self.bleed) if subject.is_card else subject
        if template is None:
            return Face(Drawing(*subject.size, bleed=subject.bleed))
        return draw_face(template, subject, {**self.names, **names}, self.writer)

    def fits_unshrunk(self, layout: Scalar, subject: Subject, names: Mapping[str, object], part: str) -> bool:
        face = self._without_problems(layout, subject, names)
        return bool(face and part not in face.shrunk)

    def _without_problems(self, layout: Scalar, subject: Subject, names: Mapping[str, object]) -> Face | None:
        template, before = self.template(layout), self._trial.problems.reports
        face = draw_face(template, subject, {**self.names, **names}, self._trial) if template else None
        return face if self._trial.problems.reports == before else None

    def built_in(self, name: str) -> Scalar:
        return Scalar(name, self.design.model.place)

    def card(self, entry: CardEntry) -> Face:
        if entry not in self.cards:
            look = entry.type.look
            self.template(look.layout)  # outside the card's name: a template's own mistakes are not the card's
            subject = Subject(look.size, entry.place, True, self.bleed)
            setting = self._setting(entry) | {SAME_SIZES: self.same_sizes(entry)}
            names = self._card_names(entry) | setting
            mark = self._mark(look.layout, subject, names) if self.design.model.revision_mark else ""
            face = self._without_problems(look.layout, subject, names | {"revision_mark": mark})
            if face is None:  # again, with values that point at this card's own lines
                with entry.problems_in(self.problems):
                    names = CardNames()(entry) | setting | {"revision_mark": mark}
                    face = self.draw(look.layout, subject, names)
            self.cards[entry] = face
            if mark and mark in "".join(words_in(face.drawing.items)):
                self.marks[entry] = mark
            elif mark:
                message = f'the layout "{look.layout.text}" prints no mark. Give it the text "{{{{ revision_mark }}}}"'
                self.problems.warning(look.layout.place, "no-revision-mark", message)
        return self.cards[entry]

    def _setting(self, entry: CardEntry) -> Scope:
        return {"scene": self.scene(entry.scene), "picture_bleed": _picture_bleed(entry.type.look)}

    def same_sizes(self, entry: CardEntry, *, back: bool = False) -> SameSizes | None:
        """From every card of its type but the drafts, whichever of them are to be printed."""
        look, key = entry.type.look, (id(entry.type), back)
        if not ((template := self.template(self.built_in("back") if back else look.layout)) and template.shares_sizes):
            return None
        if key not in self._same_sizes:
            self._same_sizes[key], sizes = None, SameSizes()
            mark = {"revision_mark": STAND_IN if self.design.model.revision_mark else ""}
            for each in self.design.entries:
                if each.type is entry.type and not each.draft and (each.back_text or not back):
                    own = self._back_names(each) if back else self._card_names(each) | self._setting(each) | mark
                    face = draw_face(template, Subject(look.size, each.place, True), self.names | own, self._trial)
                    sizes.add(face.notes)
            self._same_sizes[key] = sizes
        return self._same_sizes[key]

    def _mark(self, layout: Scalar, subject: Subject, names: Scope) -> str:
        """From the face without its bleed, so that a card has one mark however it is printed."""
        template, names = self.template(layout), {**self.names, **names, "revision_mark": STAND_IN}
        trimmed = replace(subject, bleed=0)
        return revision_mark(draw_face(template, trimmed, names, self._trial).drawing) if template else ""

    def back(self, entry: CardEntry) -> Face:
        if isinstance(entry.back, CardEntry):
            return self.card(entry.back)
        look = entry.type.look
        return self._worded_back(entry, entry.back) if entry.back_text else self.plain_back(entry.back, look.size, look)

    def plain_back(self, art: Art | None, size: tuple[float, float], look: Look | None = None) -> Face:
        key = art, size, _back_bleed(look or self.design.model.look)
        if key not in self._backs:
            subject = Subject(size, self.design.model.place, is_card=True)
            names = {"art": art, "emblem": self.emblem, "picture_bleed": key[-1]}
            self._backs[key] = self.draw(self.built_in("back"), subject, names)
        return self._backs[key]

    def _back_names(self, entry: CardEntry) -> Scope:
        names = {"art": entry.back, "emblem": self.emblem, "picture_bleed": _back_bleed(entry.type.look)}
        return names | {"back_text": entry.back_text, "card": entry.card, "name": plain(entry.name)}

    def _worded_back(self, entry: CardEntry, art: Art | None) -> Face:
        """Cards that say the same share a back, unless its template names them."""
        layout, look = self.built_in("back"), entry.type.look
        template = self.template(layout)
        is_own = template and {"card", "name"} & set(template.drawings.names)
        words = tuple(tuple(span._replace(source=None) for span in line) for line in entry.back_text)
        sizes = self.same_sizes(entry, back=True)
        key = art, look.size, look.picture_bleed, entry if is_own else words, id(sizes)
        if key not in self._backs:
            names = self._back_names(entry) | {SAME_SIZES: sizes}
            with entry.problems_in(self.problems):
                face = self._backs[key] = self.draw(layout, Subject(look.size, entry.place, is_card=True), names)
            if template and _letters(map(str, entry.back_text)) - _letters(words_in(face.drawing.items)):
                message = 'this back leaves out the fields with "show: back". Give it a text with "each: back_text"'
                self.problems.warning(template.place, "back-text", message)
        return self._backs[key]

    def component(self, component: Component) -> Face:
        if component.key not in self.components:
            template = self.template(component.layout)
            names: Scope = {"label": component.label, "color": component.color, "seed": component.key}
            size = {"width": component.size[0] / MM, "height": component.size[1] / MM}
            with self.problems.about(f'component "{component.label}"'):
                for key, source in component.values.items():
                    with self.problems.at(source.place):
                        scope = {**PAINT_NAMES, **self.writer.scope, **self.names, **size, **names}
                        names[key] = setting_of(expression_of(source, key)).value(scope)
                        if template and key not in {*template.values, *self.names}:
                            hint = key_suggestion(key, template.values)
                            raise Fault("unknown-key", f'the template "{template.name}" has no value "{key}"{hint}')
                self.components[component.key] = self.draw(
                    component.layout, Subject(component.size, component.place, bleed=self.bleed), names
                )
        return self.components[component.key]
