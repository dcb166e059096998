"""One game's faces: what each kind of template is given to draw."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from dataclasses import replace
from functools import cache, cached_property
from typing import TYPE_CHECKING

from publish.drawing.items import Drawing
from publish.drawing.outlines import Outline, mirrored
from publish.drawing.pictures import warn_of_losses
from publish.drawing.words import words_in
from publish.expressions.values import Record
from publish.faces.card_names import CardNames
from publish.faces.card_words import warn_of_lost_keywords, warn_of_lost_numbers
from publish.faces.emblems import emblem_for
from publish.faces.face import Face, draw_face
from publish.faces.live_pieces import PIECES, LivePieces
from publish.faces.paints import PAINT_NAMES
from publish.faces.part_values import JOIN_ICONS, is_mirrored, template_names
from publish.faces.plain_names import setting_of
from publish.faces.remembering import SAME_SIZES, Scope, shared
from publish.faces.revision import STAND_IN, revision_mark
from publish.faces.same_size import SameSizes
from publish.faces.shaped import outline_of
from publish.faces.subject import Subject
from publish.faces.template import Part, expression_of, read_template
from publish.language.speech import in_a_layout
from publish.markup.spans import plain
from publish.model.cards import CardEntry
from publish.model.design import Design
from publish.model.rules import CardType, Component, Look
from publish.model.shapes import Cut
from publish.sources.art import Art, Icon, PictureFile
from publish.sources.nodes import Scalar
from publish.sources.problems import Fault, Place, Problems, key_suggestion
from publish.sources.template_files import LAYOUTS_FOR_RECTANGLES, find_template
from publish.sources.typed import MM
from publish.text.fonts import Typeface, check_own_font
from publish.text.icons import aspect

if TYPE_CHECKING:
    from publish.faces.known_faces import FaceKeys, KnownFaces


def layout_of(look: Look) -> Scalar:
    is_replaced = look.cut.shape and look.layout.text in LAYOUTS_FOR_RECTANGLES
    return Scalar("piece", look.layout.place) if is_replaced else look.layout


def _picture_bleed(look: Look) -> float | None:
    return None if look.picture_bleed is None else shared(look.picture_bleed / MM)


def _letters(texts: Iterable[str]) -> Counter[str]:
    """How often each letter and digit comes, without case or accents, which typesetting may change."""
    return Counter(filter(str.isalnum, unicodedata.normalize("NFKD", "".join(texts)).upper()))


class FaceRenderer:
    def __init__(self, design: Design, bleed: float = 0, known: "KnownFaces | None" = None) -> None:
        """Cards, backs and components reach `bleed` points past their edges. A `known` face is not drawn again."""
        self._known = known
        self.bleed = bleed
        self.design = design
        self.writer = design.writer
        self.problems = design.writer.problems
        self._trial = replace(self.writer, problems=Problems())
        self._templates: dict[str, Part | None] = {}
        self._backs: dict[object, Face] = {}
        self._same_sizes: dict[tuple[CardType, bool], SameSizes | None] = {}
        self._outlines: dict[Cut, Outline] = {}
        self._card_names = CardNames(self.writer)
        self.cards: dict[CardEntry, Face] = {}
        self.marks: dict[CardEntry, str] = {}
        self.components: dict[str, Face] = {}
        # It draws the base's cards and components, and every back, so that they are just as the base prints them.
        self.base = FaceRenderer(design.base, bleed) if design.base else None
        model = design.model
        for name, icon in self.writer.art.icons.items():
            if isinstance(icon, PictureFile):
                self.writer.art.icons[name] = None
                with self.problems.at(icon.place):
                    aspect(icon)
                    warn_of_losses(icon, self.problems)
                    self.writer.art.icons[name] = icon
        title, subtitle = (plain(text, source=Scalar(text, model.place)) for text in (design.title, design.subtitle))
        readable = []
        for file in model.fonts.files:
            with self.problems.at(file.place):
                check_own_font(file, self.problems)
                readable.append(file)
        self.fonts = model.fonts._replace(files=tuple(readable))
        self.names: Scope = {
            **template_names(self.fonts, self.writer.say),
            JOIN_ICONS: model.join_icons,
            "game": Record(
                "game", {"title": title, "subtitle": subtitle, "logo": model.logo, "color": model.look.color}
            ),
            PIECES: LivePieces(design, cache(lambda: FaceRenderer(design) if bleed else self)),
            "color": model.look.color,
            "scene": self.scene(model.look.scene),
            "art_style": self.art_style(model.look.art_style),
            "seed": model.title,
            "art": None,
            "revision_mark": "",
            "back_text": (),
            "picture_bleed": _picture_bleed(model.look),
        }

    @property
    def plain_typeface(self) -> Typeface:
        """The typeface of what publish adds to a sheet or a draft. Only a translation may need the game's fonts."""
        return Typeface(fonts=self.fonts) if self.writer.translation else Typeface()

    @property
    def emblem(self) -> Icon:
        model = self.design.model
        return model.logo if isinstance(model.logo, Icon) else emblem_for(model.title)

    def scene(self, source: Scalar | None) -> str:
        if source:
            from publish.faces.generated_art import scenes_in

            with self.problems.at(source.place):
                return shared(" ".join(scenes_in(source.text)))
        return ""

    def art_style(self, source: Scalar | None) -> str:
        if source:
            from publish.faces.generated_art import style_named

            with self.problems.at(source.place):
                return shared(style_named(source.text))
        return ""

    def template(self, name: Scalar) -> Part | None:
        if name.text not in self._templates:
            self._templates[name.text] = None
            with self.problems.at(name.place):
                node = find_template(
                    name, self.design.workspace, self.design.game, self.problems, self.writer.art.bases
                )
                self._templates[name.text] = read_template(name, node, self.problems)
        return self._templates[name.text]

    def mirrors(self, layout: Scalar) -> bool:
        template = self.template(layout)
        return bool(template and is_mirrored(template, self.fonts))

    def draw(self, layout: Scalar, subject: Subject, names: Mapping[str, object]) -> Face:
        template = self.template(layout)
        subject = replace(subject, bleed=self.bleed) if subject.is_card else subject
        if template is None:
            return Face(Drawing(*subject.size, bleed=subject.bleed, outline=subject.outline))
        return draw_face(template, subject, {**self.names, **names}, self.writer)

    def fits_unshrunk(self, layout: Scalar, subject: Subject, names: Mapping[str, object], part: str) -> bool:
        face = self._without_problems(layout, subject, names)
        return bool(face and part not in face.shrunk)

    def _without_problems(self, layout: Scalar, subject: Subject, names: Mapping[str, object]) -> Face | None:
        if (template := self.template(layout)) is None:
            return None
        names, before = {**self.names, **names}, self._trial.problems.reports
        key = self._known and self._keys.key(template, subject, names)
        if self._known and key and (face := self._known.get(key)):
            return face
        face = draw_face(template, subject, names, self._trial)
        if self._trial.problems.reports != before:
            return None
        if self._known and key:
            self._known.keep(key, face)
        return face

    @cached_property
    def _keys(self) -> "FaceKeys":
        from publish.faces.known_faces import FaceKeys

        return FaceKeys(self.writer, self.names)

    def built_in(self, name: str) -> Scalar:
        return Scalar(name, self.design.model.place)

    def subject(self, cut: Cut, place: Place, *, is_card: bool = True, from_behind: bool = False) -> Subject:
        if cut not in self._outlines:
            self._outlines[cut] = ()
            with self.problems.at(cut.shape.place if cut.shape else place):
                self._outlines[cut] = outline_of(cut)
        outline = mirrored(self._outlines[cut], cut.size[0]) if from_behind else self._outlines[cut]
        return Subject(cut.size, place, is_card, self.bleed, outline)

    def card(self, entry: CardEntry) -> Face:
        if self.base and self.design.inherits(entry.place):
            return self.base.card(self.base.design.entry_at.get(entry.place, entry))
        if entry not in self.cards:
            look, layout = entry.type.look, layout_of(entry.type.look)
            if template := self.template(layout):  # outside the card's name: its mistakes are not the card's
                warn_of_lost_keywords(template, entry, self.problems)
                warn_of_lost_numbers(template, entry, self.problems)
            subject = self.subject(look.cut, entry.place, from_behind=entry.is_a_back)
            setting = self._setting(entry) | {SAME_SIZES: self.same_sizes(entry)}
            names = self._card_names(entry) | setting
            mark = self._mark(layout, subject, names) if self.design.model.revision_mark else ""
            face = self._without_problems(layout, subject, names | {"revision_mark": mark})
            if face is None:  # again, with values that point at this card's own lines
                with entry.problems_in(self.problems):
                    names = CardNames(self.writer)(entry) | setting | {"revision_mark": mark}
                    face = self.draw(layout, subject, names)
            self.cards[entry] = face
            if mark and mark in "".join(words_in(face.drawing.items)):
                self.marks[entry] = mark
            elif mark:
                message = f'the layout "{look.layout.text}" prints no mark. Give it the text "{{{{ revision_mark }}}}"'
                self.problems.warning(look.layout.place, "no-revision-mark", message)
        return self.cards[entry]

    def given(self, entry: CardEntry, *, back: bool = False) -> tuple[Scalar, Subject, Scope]:
        """The layout of one side of a card, and what it is given to draw."""
        look, mark = entry.type.look, STAND_IN if self.design.model.revision_mark else ""
        own = self._back_names(entry) if back else self._card_names(entry) | self._setting(entry)
        subject = self.subject(look.cut, entry.place, from_behind=back or entry.is_a_back)
        names = self.names | own | ({} if back else {"revision_mark": mark})
        return self.back_layout(look.cut) if back else layout_of(look), replace(subject, bleed=0), names

    def _setting(self, entry: CardEntry) -> Scope:
        look = entry.type.look
        return {
            "scene": self.scene(entry.scene),
            "art_style": self.art_style(look.art_style),
            "picture_bleed": _picture_bleed(look),
        }

    def same_sizes(self, entry: CardEntry, *, back: bool = False) -> SameSizes | None:
        """The sizes that suit every card of its type but the drafts, printed or not. None if its layout shares none."""
        look, key = entry.type.look, (entry.type, back)
        template = self.template(self.back_layout(look.cut) if back else layout_of(look))
        if not (template and template.shares_sizes):
            return None
        if key not in self._same_sizes:
            self._same_sizes[key], sizes = None, SameSizes()
            for each in self.design.entries:
                if each.type is entry.type and not each.draft and (each.back_text or not back):
                    _, subject, names = self.given(each, back=back)
                    sizes.add(draw_face(template, subject, names, self._trial).notes)
            self._same_sizes[key] = sizes
        return self._same_sizes[key]

    def _mark(self, layout: Scalar, subject: Subject, names: Scope) -> str:
        """The revision mark. It comes from the face without its bleed, so it is the same however that is printed."""
        template, names = self.template(layout), {**self.names, **names, "revision_mark": STAND_IN}
        trimmed = replace(subject, bleed=0)
        if template is None:
            return ""
        face = self._without_problems(layout, trimmed, names) or draw_face(template, trimmed, names, self._trial)
        return revision_mark(face.drawing)

    def back(self, entry: CardEntry, deck_back: Art | None = None) -> Face:
        back = entry.back_in(deck_back)
        if isinstance(back, CardEntry):
            return self.card(back)
        return self._worded_back(entry, back) if entry.back_text else self.plain_back(back, entry.type.look)

    def back_layout(self, cut: Cut) -> Scalar:
        return self.built_in("piece-back" if cut.shape else "back")

    def plain_back(self, art: Art | None, look: Look) -> Face:
        if self.base:
            return self.base.plain_back(art, look)
        key = art, look.size, look.cut.shape, _picture_bleed(look)
        if key not in self._backs:
            subject = self.subject(look.cut, self.design.model.place, from_behind=True)
            names = {"art": art, "emblem": self.emblem, "picture_bleed": key[-1]}
            self._backs[key] = self.draw(self.back_layout(look.cut), subject, names)
        return self._backs[key]

    def _back_names(self, entry: CardEntry) -> Scope:
        names = {"art": entry.back, "emblem": self.emblem, "picture_bleed": _picture_bleed(entry.type.look)}
        return names | {
            "back_text": entry.back_text,
            "card": entry.card,
            "name": plain(self.design.name_of(entry.card)),
        }

    def _worded_back(self, entry: CardEntry, art: Art | None) -> Face:
        """Cards that say the same share a back, unless its template names them."""
        if self.base:
            return self.base._worded_back(self.base.design.entry_at.get(entry.place, entry), art)
        look = entry.type.look
        layout = self.back_layout(look.cut)
        template = self.template(layout)
        is_own = template and {"card", "name"} & set(template.drawings.names)
        words = tuple(tuple(span._replace(source=None) for span in line) for line in entry.back_text)
        sizes = self.same_sizes(entry, back=True)
        key = art, look.size, look.cut.shape, look.picture_bleed, entry if is_own else words, sizes
        if key not in self._backs:
            names = self._back_names(entry) | {"art": art, SAME_SIZES: sizes}
            subject = self.subject(look.cut, entry.place, from_behind=True)
            with entry.problems_in(self.problems):
                face = self._backs[key] = self.draw(layout, subject, names)
            if template and _letters(map(str, entry.back_text)) - _letters(words_in(face.drawing.items)):
                message = 'this back leaves out the fields with "show: back". Give it a text with "each: back_text"'
                self.problems.warning(template.place, "back-text", message)
        return self._backs[key]

    def component(self, component: Component) -> Face:
        if self.base and self.design.inherits(component.place):
            return self.base.component(self.base.design.model.components[component.key])
        if component.key not in self.components:
            self.components[component.key] = self._component(component, from_behind=False)
        return self.components[component.key]

    def component_back(self, component: Component) -> Face | None:
        back, key = component.back, ("component", component.key)
        if back is not None and key not in self._backs:
            if isinstance(back, str):
                self._backs[key] = self._component(self.design.model.components[back], from_behind=True)
            else:
                subject = self.subject(component.cut, component.place, is_card=False, from_behind=True)
                names = {"art": back, "emblem": back, "color": component.color, "titled": False}
                with self.problems.about(f'the back of component "{component.label}"'):
                    self._backs[key] = self.draw(self.built_in("piece-back"), subject, names)
        return self._backs.get(key)

    def _component(self, component: Component, *, from_behind: bool) -> Face:
        template = self.template(component.layout)
        subject = self.subject(component.cut, component.place, is_card=False, from_behind=from_behind)
        names: Scope = {"label": component.label, "color": component.color, "seed": component.key}
        size = {"width": component.size[0] / MM, "height": component.size[1] / MM}
        with (
            self.problems.about(f'component "{component.label}"'),
            in_a_layout() if self.writer.translation else nullcontext(),
        ):
            for key, source in component.values.items():
                with self.problems.at(source.place):
                    scope = {**PAINT_NAMES, **self.writer.scope, **self.names, **size, **names}
                    names[key] = setting_of(expression_of(source, key)).value(scope)
                    if template and key not in {*template.values, *self.names}:
                        hint = key_suggestion(key, template.values)
                        raise Fault("unknown-key", f'the template "{template.name}" has no value "{key}"{hint}')
            return self.draw(component.layout, subject, names)
