# These cards say little, so they say it in larger type.
extends: classic
values:
  text_size: 10.5
  picture_share: 0.56
parts:
  text_box:
    valign: middle
    parts:
      paragraphs: {size: 17 if paragraphs | join | length < 22 else text_size, align: center}
      flavor: {size: 7.5}
