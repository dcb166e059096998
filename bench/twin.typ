#let game = yaml("twin.yaml")
#let (wide, high) = (63.5mm, 88.9mm)
#let (side, head) = ((210mm - 3 * wide) / 2, (297mm - 3 * high) / 2)
#let emblem = image(bytes("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'><path fill='#e9c46a' d='M4 0 8 4 4 8 0 4z'/></svg>"), width: 4mm)
#let mark(x, y, turn) = place(dx: x, dy: y, line(length: 3mm, angle: turn, stroke: 0.3pt))

#set text(font: "Fira Sans", stretch: 75%, size: 8pt)
#set page(paper: "a4", margin: (x: side, y: head), background: place(top + left, for cut in range(4) {
  for y in (head - 4mm, head + 3 * high + 1mm) { mark(side + cut * wide, y, 90deg) }
  for x in (side - 4mm, side + 3 * wide + 1mm) { mark(x, head + cut * high, 0deg) }
}))

#let figure-at(x, y, value) = {
  place(dx: x, dy: y, emblem)
  place(dx: x + 0.6mm, dy: y + 5mm, text(14pt, white, strong(str(value))))
}

#let face(card) = box(width: wide, height: high, fill: rgb("#faf5e9"), {
  place(dx: 16mm, image("art/bench/" + card.art, width: 37mm, height: 42mm))
  place(rect(width: 16mm, height: high, fill: rgb(game.colors.at(card.type))))
  place(right, rect(width: 10.5mm, height: high, fill: rgb("#1e1b21")))
  for (n, key) in game.costs.enumerate() { figure-at(3.2mm + n * 4.2mm, 3.5mm, card.at(key)) }
  for (n, key) in game.stats.enumerate() { figure-at(54.5mm, 4mm + n * 16.4mm, card.at(key)) }
  place(dx: 6mm, dy: 16mm, rotate(-90deg, reflow: true, text(15pt, white, strong(card.name))))
  place(dx: 3.2mm, dy: 82mm, text(7pt, white, strong(upper(card.type))))
  let words = card.text.split("**")
  place(dx: 18mm, dy: 44mm, box(width: 33mm, [#strong(words.at(1))#words.at(2) \ #text(6.8pt, emph(card.flavor))]))
  place(dx: 42mm, dy: 83.5mm, text(6pt, card.serial))
})

#for sheet in yaml("cards/bench/cards.yaml").chunks(9) {
  pagebreak(weak: true)
  for (n, card) in sheet.enumerate() { place(dx: calc.rem(n, 3) * wide, dy: calc.quo(n, 3) * high, face(card)) }
}
