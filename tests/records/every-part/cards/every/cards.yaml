- name: Otter
  title: Keeper of the Weir
  type: beast
  cost: 2
  power: 3
  speed: X
  home: River
  unique: true
  keywords: [Sly 2, Rally, Swift]
  text: |
    Pay 1 {coin}: **dive**, *then* ***rest***. It’s a “fair” office.
    Draw {{ rules.bonus }} for each [[Weir]] {drop} {dot}.
  flavor: Quick as the current — and twice as cold.
  illustrator: A. Painter
  serial: 001/012
  rarity: R
  scene: sea
  count: 2
- {name: Выдра, type: beast, cost: 1, power: 1, text: "Плыви **быстро**. Κολύμπα *γρήγορα*. Żółć, œuf ♠ ⚄.", scene: forest}
- {name: לוטרה, type: beast, cost: 0, power: 2, text: "קח 2 קלפים\nاسحب بطاقة", scene: desert, art: rpg:dragon}
- {name: 水獺, type: beast, cost: 3, power: 4, text: カードを二枚引く。それから、手札を一枚捨てて、次の手番まで休む。, scene: mountains}
- name: Heron
  type: beast
  cost: 4
  power: 5
  art: photo.jpg
  focus: top
  back: Heron Asleep
  text: When the heron wades in, each other player counts the fish in their hand and gives up half of them, rounded down. Then each player who gave up no fish draws a card, shows it to the table, and may play it at once without paying its cost. If nobody gave up a fish, turn this card over, and leave it so until the start of your next turn but one. It cannot be chosen meanwhile.
- {name: Heron Asleep, type: beast, cost: 0, power: 0, scene: hills, color: "#474B57"}
- {name: Weir, type: place, rent: 2, depth: 1.5, art: drop.svg, text: "Gain 1 {coin}.", flavor: Always roaring., count: 3}
- {name: Mill, type: place, rent: 1, art: clear.png, keywords: [Rally]}
- {name: Market, type: place, rent: 3, scene: town, status: draft}
- {name: Tower, type: place, rent: 3, scene: city}
- {name: Old Bridge, type: place, rent: 0, scene: ruins}
- {name: Star Barge, type: boat, hull: 3, keywords: [Swift], scene: space, text: Carries two.}
- {name: Marker, type: token, art: photo.jpg}
