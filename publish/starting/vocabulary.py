"""What designers call their columns and sheets. Case and accents do not matter, and _ stands for a space."""

# Where a heading has words of several meanings, the first meaning here wins: "Back text" is a back.
MEANINGS = {
    "back": "back backside reverse rückseite verso dos dorso reverso retro achterkant baksida rewers rub рубашка"
    " оборот 裏面 卡背 背面 뒷면",
    "style": "template layout style css font frame border background bg overlay mask svg html offset padding"
    " margin opacity alpha rotation angle align alignment scale zoom width height pos position coords px dpi"
    " size_hint"
    " fontsize textsize font_size text_size title_size name_size vorlage gabarit plantilla modello szablon шаблон",
    "notes": "notes note comment comments todo to_do remarks idea ideas feedback changelog changes notizen notiz"
    " kommentar anmerkung bemerkung remarques commentaire notas comentario comentarios observações commenti"
    " opmerking uwagi komentarz poznámka заметки комментарий примечание 備考 メモ 备注 備註 메모 비고",
    "flavor": "flavor flavour lore quote fluff story stimmungstext zitat ambiance citation ambientación cita citação"
    " citazione cytat цитата フレーバー 风味 背景故事",
    "illustrator": "illustrator artist art_by art_credit credit credits künstler illustrateur artiste ilustrador"
    " artista illustratore ilustrator художник イラストレーター 画师",
    "color": "color colour farbe couleur colore cor kleur färg farve farge väri kolor barva szín renk цвет колір"
    " 色 颜色 顏色 색상",
    "icon": "icon icons symbol sprite icone icono icona ikona иконка アイコン 图标",
    "art": "art arte image images picture pic img artwork illustration illu photo foto portrait graphic file filename"
    " path bild grafik imagen imagem immagine ilustración ilustração illustrazione afbeelding plaatje kuva obraz"
    " obrazek grafika ilustracja kép resim görsel gambar изображение картинка рисунок зображення 画像 イラスト 图片"
    " 圖片 插图 이미지 그림",
    "count": "count qty qte qtd qnt quant quantity quantities copies copy dupes duplicates duplication repeat repeats"
    " iterations instances"
    " multiplicity occurrences frequency freq anzahl anz menge stück stückzahl kopien quantité exemplaires cantidad"
    " cant copias ejemplares quantità copie quantidade aantal antal antall määrä kpl ilość sztuk kopie kopii počet"
    " darab darabszám adet jumlah cantitate количество кол_во колво копий кількість ποσότητα 枚数 数量 數量 张数 張數"
    " 수량 매수 장수 จำนวน số_lượng כמות العدد الكمية",
    "cost": "cost costs price mana kosten preis coût prix coste costo precio custo preço prezzo prijs kostnad pris"
    " hinta koszt cena ár maliyet стоимость цена вартість コスト 费用 費用 비용",
    "name": "name names nom nombre nome naam namn navn nimi nazwa název jméno név isim nama nume имя название назва"
    " όνομα 名前 名称 名稱 名字 カード名 卡名 牌名 이름 카드명 ชื่อ tên שם الاسم اسم नाम",
    "title": "title label heading header headline titel titre título titolo tytuł otsikko cím başlık заголовок"
    " タイトル 标题 標題 제목",
    "subtitle": "subtitle sub_title epithet untertitel sous_titre subtítulo sottotitolo podtytuł подзаголовок",
    "text": "text txt rules rule effect effects ability abilities description desc descr body content contents"
    " instructions details effekt regeltext regel beschreibung fähigkeit wirkung texte effet règle règles capacité"
    " pouvoir texto efecto descripción habilidad reglas testo effetto descrizione abilità efeito descrição habilidade"
    " tekst beschrijving omschrijving beskrivning beskrivelse teksti kuvaus opis efekt treść popis leírás szöveg"
    " hatás metin açıklama etki deskripsi descriere текст описание эффект свойство опис ефект περιγραφή 効果 テキスト"
    " ルール 説明 能力 效果 描述 说明 說明 文本 효과 설명 텍스트 คำอธิบาย mô_tả תיאור الوصف विवरण",
    "type": "type typeline type_line kind category typ art_der_karte kategorie catégorie tipo categoría soort"
    " categorie tyyppi rodzaj kategoria druh típus tür tip jenis тип вид категория τύπος 種類 種別 タイプ 类型 類型"
    " 类别 종류 유형 타입 ประเภท loại סוג النوع",
    "rarity": "rarity seltenheit rareté rareza raridade rarità rzadkość редкость レアリティ 稀有度",
    "group": "subtype sub_type supertype types suit faction class tribe race species family tags tag keywords keyword"
    " traits trait element school realm guild clan house group deck section set expansion genre theme untertyp"
    " fraktion klasse rasse sous_type famille classe subtipo facción clase palo facção naipe fazione frakcja klasa"
    " фракция класс масть 属性 種族 阵营",
    "answer": "answer solution antwort lösung réponse respuesta resposta risposta antwoord odpowiedź ответ 答え 答案",
    "id": "id uid uuid guid key slug identifier ref",
    "serial": "serial code collector_number collector index idx row line_number nummer nr numéro lp номер 番号 编号"
    " 序号 번호",
    # A count in one list, and a serial number or a stat in the next.
    "number": "number num no n nb nbr amount times total x liczba",
    "status": "status",
    "focus": "focus",
}

# These add nothing to a heading's meaning: "Number of cards in deck" is a number.
FILLERS = (
    "card cards karte karten carte cartes carta cartas kaart kaarten kort kortti karta karty kart kortet карта карты"
    " карт картка カード 卡牌 卡片 카드 of the in per to de des du la le del da do di der die van main front line"
    " print printed url link"
)
COUNT_FILLERS = (
    "max total deck set game pack box number num no nb nombre n liczba starting im stapel spiel dans paquet jeu en"
    " mazo baraja nel mazzo baralho w talii в колоде"
)
# In a longer heading these more often count something in the game: Dice count.
LOOSE_COUNTS = "count frequency freq repeat repeats"
# Names of what a card is, which head its name: Item, Monster.
SUBJECTS = (
    "item spell monster creature character hero unit event location place action weapon question word term prompt"
    " role skill quest building person"
)
LANGUAGES = (
    "en eng english fr fra french français de deu ger german deutsch es esp spanish español it ita italian pt br"
    " portuguese nl dutch pl polish ru rus russian uk ua cs cz sv fi hu tr ja jp japanese zh cn chinese ko kr korean"
)
# A designer's own sums and bookkeeping.
WORKINGS = (
    "balance balancing ratio avg average sum subtotal calc calculated computed estimate estimated expected efficiency"
    " est diff helper tmp temp debug test tested testing playtest playtested done implemented checked version"
    " modified updated created timestamp length chars sort sorting old"
)
SWITCHES = "export print enabled enable include included active use used skip ignore exclude disabled hide hidden"
HELPER_SHEETS = (
    "lookup lookups list lists stats statistics statistik analysis summary overview total totals count counts balance"
    " balancing calc calculations math pivot chart charts config settings setup defines definitions variables values"
    " legend key keywords glossary icons symbols colors colours notes ideas todo readme info instructions rules"
    " economy probabilities odds distribution listen statistiques changelog log template export helper reference"
)
CUT = "cut removed scrapped deprecated retired obsolete unused gestrichen supprimé eliminado"
OLD_SHEETS = (
    f"{CUT} old backup archive archived copy test playtest playtests draft wip legacy previous alt alte kopie archiv"
    " ancien anciens ancienne anciennes copie viejo viejas antiguo antiguas copia vecchie antigas oud stare старые"
)
# Keys that only gather a card's values, and keys that hold values for a program.
PLAIN_GROUPS = "stats attributes properties values info data card front"
FOR_PROGRAMS = "parsed script scripts engine logic internal meta metadata impl ai"

COLORS = {
    "#8a2432": "red rot rouge rojo rosso vermelho rood czerwony красный 赤 红",
    "#24557a": "blue blau bleu azul blu blauw niebieski синий 青 蓝",
    "#3f6b3a": "green grün vert verde groen zielony зелёный 緑 绿",
    "#d9b23a": "yellow gelb jaune amarillo giallo amarelo geel żółty жёлтый 黄",
    "#2b2a30": "black schwarz noir negro nero preto zwart czarny чёрный 黒 黑",
    "#d9d4c5": "white weiß blanc blanco bianco branco wit biały белый 白",
    "#5b3a7e": "purple violet lila violett morado viola roxo paars fioletowy фиолетовый 紫",
    "#b5601f": "orange naranja arancione laranja oranje pomarańczowy оранжевый",
    "#5c5f68": "grey gray grau gris grigio cinza grijs szary серый",
    "#6b4a2b": "brown braun marron marrone bruin brązowy коричневый",
    "#b0527e": "pink rose rosa roze różowy розовый",
}
ICONS = {
    "circle-multiple": "cost price gold coin coins money kosten preis coût prix coste costo custo koszt",
    "star-four-points": "mana magic",
    "lightning-bolt": "energy action actions ap",
    "sword": "attack atk att power strength str damage dmg might sword angriff stärke attaque force ataque",
    "shield": "defense defence def armor armour guard toughness block shield verteidigung défense defensa",
    "heart": "health hp life lives heart leben vie vida",
    "run-fast": "speed move movement agility initiative",
    "target": "range reach",
    "star": "vp points victory victory_points score value rank level star punkte",
    "rotate-right": "tap exhaust",
    "cards": "card cards draw",
    "pine-tree": "wood",
    "food-apple": "food",
    "weight": "weight",
}
