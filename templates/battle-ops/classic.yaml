# The built-in layout in a field-case frame: hazard stripes, rank chevrons and a badge for added Resources.

extends: classic

values:
  paper: "#f1ecdb"
  stat_bar: "#191c17"
  stat_ink: "#f0b929"
  text_size: 8.8
  is_officer: card.type in ["ranked", "armory", "general"]
  # A Special Operation is a manila dossier, so that it is never shuffled in with the Soldiers.
  is_plan: card.type == "operation"
  frame: '"#bfa468" if is_plan else darker(color, 0.62)'
  frame_ink: darker(color, 0.55) if is_plan else white
  picture_share: 0.49 if paragraphs | length > 1 else 0.69 if card.keywords.no_effect else 0.61
  credit: card.company | upper

parts:
  frame: {fill: ["lighter(frame, 0.4) if is_plan else stat_bar if is_officer else color", frame]}
  stripes:
    draw: group
    after: picture
    at: safe, picture_end - 1.3, inner, 1.3
    parts:
      ground: {draw: box, at: "0, 0, width, height", fill: stat_bar}
      stripe:
        draw: polygon
        each: range(floor((width - 0.2) / 3.55))
        points: (item * 3.55 + 0.5, height), (item * 3.55 + 1.7, 0), (item * 3.55 + 3.4, 0), (item * 3.55 + 2.2, height)
        fill: stat_ink if is_officer else lighter(color, 0.45)
  # It starts and ends at the corner badge, and does not cross it.
  trim:
    draw: line
    after: type_plate
    points: >-
      (safe + corner_size, head), (width - safe, head), (width - safe, body_end), (safe, body_end),
      (safe, safe + corner_size * 1.12 - 1.6 if corner else head - 0.12)
    stroke: color if is_plan else stat_ink if is_officer else lighter(color, 0.45)
    line: 0.7
  # One chevron for each step above the numbered Soldiers: more chevrons win an Attack.
  chevrons:
    draw: group
    before: corner
    when: card.type in ["ranked", "armory"]
    label: Rank
    values:
      steps: card.tier
    at: safe + 1.8, safe + corner_size * 1.12 - 1, corner_size - 3.6, 5.4 + 2.3 * steps
    parts:
      tab: {draw: box, at: "0, 0, width, height", radius: 1.2, fill: stat_bar}
      chevron:
        draw: polygon
        each: range(steps)
        values: {y: 2.4 + 2.3 * item}
        points: >-
          (1.3, y + 2), (width / 2, y), (width - 1.3, y + 2),
          (width - 1.3, y + 3.5), (width / 2, y + 1.5), (1.3, y + 3.5)
        fill: stat_ink
  corner:
    parts:
      amount:
        text: '{{ corner.text }}{{ "%" if corner.key == "cost" }}'
        size: 16 if corner.key == "cost" else 25
  added:
    draw: group
    when: card.type == "ranked"
    label: Added Resources
    at: width - safe - 16.4, head + 1.2, 15.2, 5.6
    parts:
      plate: {draw: box, at: "0, 0, width, height", radius: 1.2, fill: stat_ink}
      barrel: {draw: icon, at: "1.1, 1, 3.6, 3.6", icon: '"resources"', color: stat_bar}
      amount:
        draw: text
        at: 4.8, 0, width - 5.4, height
        text: "{{ card.added_resources | signed }}%"
        size: 10
        weight: bold
        color: stat_bar
        align: center
        valign: middle
  illustrator: {label: Company, weight: semibold, tracking: 0.08}
  serial: {label: Serial}
