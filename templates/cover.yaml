# A rulebook's front page. `art` is the model's `cover`, or its logo, or an emblem picked by the title.

values:
  band: darker(color, 0.68)
  band_top: height * 0.7
  gold: "#e9c46a"
  kind: '"Rulebook"'

parts:
  picture: {draw: art, at: "0, 0, width, band_top + 0.2", focus: "0.5, 0.52, 0.56"}
  band: {draw: box, at: "0, band_top, width, height - band_top", fill: band}
  edge: {draw: box, at: "0, band_top - 0.4, width, 0.8", fill: gold}
  logo_disc:
    draw: oval
    when: game.logo
    at: width / 2 - 13, band_top - 13, 26, 26
    fill: band
    stroke: gold
    line: 2.2
  logo: {draw: icon, at: "width / 2 - 8.5, band_top - 8.5, 17, 17", icon: game.logo, color: gold}
  words:
    draw: stack
    label: Title
    at: 16, band_top + 15, width - 32, height - band_top - 29
    valign: middle
    parts:
      title:
        draw: text
        text: "{{ game.title }}"
        size: 62
        leading: 1.05
        weight: bold
        color: white
        align: center
      subtitle:
        draw: text
        text: "{{ game.subtitle }}"
        font: serif
        italic: true
        size: 16
        color: mix(white, band, 0.15)
        align: center
        gap: 1.5
      kind:
        draw: text
        text: "{{ kind }}"
        upper: true
        size: 13
        weight: medium
        tracking: 0.1
        color: gold
        align: center
        gap: 6
