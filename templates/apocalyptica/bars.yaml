# Salvaged steel: hazard tape under the picture, a riveted right bar, and the card's points stamped at its foot.
extends: bars

values:
  paper: "#f1ebda"
  stat_bar: "#20211d"
  stat_ink: "#f0bd1c"
  text_size: 8
  picture_share: >-
    0.42 if paragraphs | length > 2 else 0.53 if paragraphs | length == 2 else 0.62 if paragraphs else 0.75
  tape: 2.2
  tape_length: width - left - right
  stripe: tape_length / 19

parts:
  picture: {at: "left - 0.1, 0, width - left - right + 0.2, picture_end - tape + 0.1"}
  tape: {draw: box, after: picture, at: "left - 0.1, picture_end - tape, tape_length + 0.2, tape", fill: stat_ink}
  stripes:
    draw: polygon
    after: tape
    each: range(0, 20, 2)
    values: {x: left + item * stripe}
    points: >-
      (x, picture_end - tape), (x + stripe, picture_end - tape), (x, picture_end), (x - stripe, picture_end)
    fill: stat_bar
  points_plate:
    draw: box
    label: Points
    at: width - right, type_start, right, height - type_start
    fill: stat_ink
  points:
    draw: text
    at: width - right + 0.6, type_start + 1.8, right - safe - 0.6, 5.6
    text: "{{ card.points }}"
    size: 14
    leading: 1
    weight: bold
    color: stat_bar
    align: center
    valign: middle
    wrap: false
  points_name:
    draw: text
    at: width - right + 0.6, height - safe - 4.7, right - safe - 0.6, 4.6
    text: PTS
    size: 7.2
    weight: bold
    color: stat_bar
    align: center
    valign: middle
  rivets:
    draw: oval
    each: range(3)
    at: width - right + 0.6 + (right - safe - 0.6) / 2 - 0.6, type_start - 4 - item * 4, 1.2, 1.2
    fill: mix(stat_bar, white, 0.28)
