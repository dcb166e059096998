"""What designers call their columns, in the languages that they most often use."""

import re

from publish.model.cards import default_id

_HEADINGS = {
    "name": "name card card_name cardname nom nombre nome naam namn nazwa karte kartenname carte carta"
    " имя название 名前 名称",
    "title": "title card_title subtitle epithet titel titre título titolo untertitel sous_titre",
    "type": "type card_type cardtype type_line typeline kind category typ kartentyp tipo soort rodzaj тип 種類 类型",
    "count": "count qty quantity copies amount number_of_copies num_copies anzahl menge quantité nombre_d_exemplaires"
    " exemplaires cantidad copias quantità quantidade aantal antal ilość количество 枚数 数量",
    "text": "text rules rule rules_text rule_text card_text effect effects ability abilities description desc body line"
    " effekt regeltext beschreibung fähigkeit texte effet texto efecto descripción testo effetto efeito tekst"
    " текст 効果 效果",
    "flavor": "flavor flavour flavor_text flavour_text lore quote fluff story stimmungstext zitat ambiance citation",
    "art": "art image picture img artwork illustration photo image_file image_path art_path file bild imagen immagine",
    "illustrator": "illustrator artist art_by art_credit künstler illustrateur ilustrador",
    "serial": "serial code number no card_number card_no collector_number nr nummer numéro",
    "rarity": "rarity seltenheit rareté rareza",
    "notes": "notes note comment comments todo designer_notes notizen kommentar remarques notas",
    "color": "color colour farbe couleur",
    "back": "back card_back back_image rückseite",
    "cost": "cost price mana kosten preis coût prix coste costo custo koszt стоимость цена コスト 费用",
}
_MEANINGS = {word: meaning for meaning, words in _HEADINGS.items() for word in words.split()}
_ICONS = {
    "circle-multiple": "cost price gold coin coins money kosten preis coût prix coste costo",
    "star-four-points": "mana magic",
    "lightning-bolt": "energy action actions ap",
    "sword": "attack atk att power strength str damage dmg might angriff stärke attaque force ataque",
    "shield": "defense defence def armor armour guard toughness block verteidigung défense defensa",
    "heart": "health hp life lives leben vie vida",
    "run-fast": "speed move movement agility initiative",
    "target": "range reach",
    "star": "vp points victory victory_points score value rank level punkte",
    "rotate-right": "tap exhaust t",
    "cards": "card cards draw",
    "pine-tree": "wood",
    "food-apple": "food",
    "weight": "weight",
}
_ICON_OF = {word: f"mdi:{icon}" for icon, words in _ICONS.items() for word in words.split()}


def meaning_of(heading: str) -> str:
    """`Rule 2` and `@count` mean text and count. A heading that means nothing known gives ""."""
    key = re.sub(r"_?\d+$", "", default_id(heading))
    return _MEANINGS.get(key) or ("cost" if _MEANINGS.get(key.rpartition("_")[2]) == "cost" else "")


def usual_icon(words: str) -> str:
    key = default_id(words)
    return next((_ICON_OF[word] for word in (key, *key.split("_")) if word in _ICON_OF), "")
