name: The Thrum
description: A quick, living swarm that keeps the cycle low and makes its enemy pay for every move.
cards:
  Bramble: 1
  Husk: 1
  Mirefall: 1
  Deep Comb: 1
  Amber Nest: 1
  The Great Hum: 1
  Screamers: 3
  Ember Moths: 3
  Tithe Ticks: 3
  Needle Sisters: 3
  Glasswings: 2
  Rust Beetles: 3
  Lull Singers: 3
  Void Sharks: 3
  Widow Ixa: 2
  Mother Oolu: 2
  Old Hunger: 1
  Fold Gland: 2
  Acid Mandibles: 2
  Living Carapace: 1
  Torpor Beds: 3
  Hoarders' Den: 2
  Mags Harrow: 2
