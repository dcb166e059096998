# A data slate: gunmetal and signal amber, with a gold band and chevrons on a leader.
extends: classic

values:
  paper: "#f1f2ee"
  muted: "#4f5a5e"
  stat_bar: "#141c21"
  stat_ink: "#f4b942"
  text_size: 9
  corner_size: 13.6
  frame: darker(color, 0.5)

parts:
  slashes:
    draw: polygon
    after: frame
    each: range(3)
    values: {x: width - 21 + index * 5}
    when: not card.leader
    points: (x + 5, 0), (x + 7.6, 0), (x + 2.6, head), (x, head)
    fill: lighter(color, 0.14)
  rank_band:
    draw: polygon
    after: frame
    when: card.leader
    points: (width - 15, 0), (width, 0), (width, head), (width - 20, head)
    fill: stat_ink
  rank: {draw: icon, when: card.leader, label: Leader, at: "width - safe - 10.5, safe, 8, 8", icon: '"leader"', color: stat_bar}
  picture: {focus: "0.52, 0.59, 0.68"}
  sight_line: {draw: box, before: corner, at: "safe, head - 0.5, inner, 0.5", fill: stat_ink}
  heading: {at: "name_x, safe, width - name_x - 21, head - safe - 1"}
  corner:
    parts:
      plate: {radius: 0.8}
  type_icon: {icon: card.faction.icon}
  type_name: {text: '**{{ "Leader" if card.leader else type }}** · {{ tags }}'}
