parts:
  ground: {draw: box, at: "0, 0, width, 20", fill: [color, white]}
  picture: {draw: art, at: "5, 25, 5, 5"}
  sword: {draw: icon, at: "5, 35, 8, 8", icon: '"mdi:sword"'}
  words: {draw: text, at: "5, 50, 50, 20", text: "**{{ name }}** {{ card.power }} {{ revision_mark }}", size: 10}
