# A face that was finished elsewhere: the card's picture, and nothing else.

values:
  paper: "#faf5e9"
  ink: "#1f1b1c"
  # A file that is missing has had its warning.
  awaited: not is_picture(art) and card.art and ":" not in card.art
  panel: room(height * 0.3, height) if outline else (safe, height * 0.3, width - 2 * safe, height * 0.7 - safe)
  foot: room(lowest(7, 2.8), height) if outline else none

parts:
  picture: {draw: art, label: Picture, when: not awaited, at: "0, 0, width, height", fit: whole, bleed: picture_bleed}
  stand_in:
    draw: group
    when: not is_picture(art)
    parts:
      picture: {draw: art, when: awaited, at: "0, 0, width, height"}
      paper: {draw: box, at: panel, radius: 1.5, fill: paper, opacity: 0.94}
      words:
        draw: stack
        label: Stand-in for its picture
        at: panel[0] + 1.5, panel[1] + 1.5, panel[2] - 3, panel[3] - 3
        valign: middle
        parts:
          name: {draw: text, text: "{{ name }}", size: 16, leading: 1.05, weight: bold, color: ink, align: center}
          paragraphs: {draw: text, each: paragraphs, text: "{{ item }}", size: 9, leading: 1.16, color: ink, align: center, gap: 1.4}
  revision:
    draw: group
    when: revision_mark
    at: (foot[0] + foot[2] / 2 - 3.5, foot[1], 7, 2.8) if outline else (width - safe - 7, height - safe - 2.8, 7, 2.8)
    parts:
      plate: {draw: box, at: "0, 0, width, height", radius: 0.8, fill: white}
      mark: {draw: text, label: Revision, at: "0, 0, width, height", text: "{{ revision_mark }}", size: 6, color: ink, align: center, valign: middle}
