name: Starter
description: What every tinker brings to the fair.
cards:
  Bent Penny: 7
  Tin Whistle: 3
