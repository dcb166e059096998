# The table, or a part of it as a diagram. Its squares and terrain come from the model.

values:
  columns: rules.columns
  rows: range(1, rules.rows + 1)
  border: 12
  # For a diagram: [card, square] for each counter, and [from, to, whether it is allowed] for each line.
  counters: "[]"
  lines: "[]"
  is_diagram: false

  cell: (width - 2 * border) / (columns | length)
  night: "#141c21"
  amber: "#f4b942"
  sand: "#e9dfc8"
  west: rules.columns[:rules.deployment_depth]
  east: rules.columns[-rules.deployment_depth:]

parts:
  ground: {draw: box, at: "0, 0, width, height", fill: "darker(color, 0.45)"}
  columns:
    draw: group
    each: columns
    as: column
    at: border + index * cell, 0, cell, height
    values: {across: index}
    parts:
      letter:
        draw: text
        each: "[0, height - border]"
        at: 0, item, cell, border
        text: "{{ column }}"
        size: max(7, border * 1.4)
        weight: bold
        color: amber
        align: center
        valign: middle
      squares:
        draw: group
        each: rows
        as: row
        at: 0, border + index * cell, cell, cell
        values:
          square: column ~ row
          kind: >-
            "rock" if square in rules.rocks else "ruin" if square in rules.ruins
            else "beacon" if square in rules.beacons else ""
          open: mix(sand, color, 0.2) if column in west + east else sand
          shade: '{"rock": "#3d3a3c", "ruin": "#c2a077", "beacon": amber, "": darker(open, 0.04 * ((across + index) % 2))}[kind]'
          mark: '{"rock": "#a39c9a", "ruin": "#6b4a2b", "beacon": night, "": "#6f6753"}[kind]'
        parts:
          floor: {draw: box, at: "0, 0, cell, cell", fill: shade, stroke: "#8a806c", line: 0.3 if is_diagram else 0.6}
          ring: {draw: oval, when: kind == "beacon", at: "cell * 0.12, cell * 0.12, cell * 0.76, cell * 0.76", stroke: mark, line: cell / 25}
          feature: {draw: icon, when: kind, at: "cell * 0.25, cell * 0.25, cell * 0.5, cell * 0.5", icon: kind, color: mark}
          name: {draw: text, when: not is_diagram, at: "1.3, 1, 8, 4", text: "{{ square }}", size: 7.5, weight: medium, color: mark}
          effect:
            draw: text
            when: kind in ["rock", "ruin"] and not is_diagram
            at: 0, cell - 6, cell, 4
            text: '{{ "Blocks sight" if kind == "rock" else "Cover +" ~ rules.cover_bonus }}'
            upper: true
            size: 7
            weight: semibold
            tracking: 0.06
            color: mark
            align: center
  numbers:
    draw: group
    each: rows
    as: row
    at: 0, border + index * cell, width, cell
    parts:
      number:
        draw: text
        each: "[0, width - border]"
        at: item, 0, border, cell
        text: "{{ row }}"
        size: max(7, border * 1.4)
        weight: bold
        color: amber
        align: center
        valign: middle
  lines:
    draw: group
    each: lines
    values:
      x: border + cell * ((columns | select("lt", item[0][0]) | list | length) + 0.5)
      y: border + cell * ((item[0][1:] | int) - rows[0] + 0.5)
      end_x: border + cell * ((columns | select("lt", item[1][0]) | list | length) + 0.5)
      end_y: border + cell * ((item[1][1:] | int) - rows[0] + 0.5)
      ink: 'color if item[2] else "#d2322d"'
    parts:
      line: {draw: line, points: "(x, y), (end_x, end_y)", stroke: ink, line: 1.8}
      end: {draw: oval, at: "end_x - 1.5, end_y - 1.5, 3, 3", fill: ink}
  counters:
    draw: group
    each: counters
    at: >-
      border + cell * ((columns | select("lt", item[1][0]) | list | length) + 0.1),
      border + cell * ((item[1][1:] | int) - rows[0] + 0.1), cell * 0.8, cell * 0.8
    parts:
      body:
        draw: box
        at: 0, 0, width, height
        radius: 1.2
        fill: item[0].faction.color
        stroke: amber if item[0].leader else white
        line: 1.8 if item[0].leader else 0.5
      emblem: {draw: icon, at: "width * 0.15, width * 0.15, width * 0.7, width * 0.7", icon: "item[0].art", color: white}
