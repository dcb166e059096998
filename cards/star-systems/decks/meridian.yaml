name: The Meridian Throne
description: An empire that drives the cycle high and spends the surplus on great ships and extras.
cards:
  Farwatch: 1
  Cinder: 1
  Tollgate: 1
  Anvil: 1
  Argent: 1
  High Noon: 1
  Judgement: 3
  Pell's Kites: 3
  Ysolt's Lancers: 3
  Envoy Tamsin: 3
  Gunner Brack: 3
  Rook's Hounds: 3
  Bursar Finch: 3
  Marshal Dray: 2
  Admiral Sorrel: 2
  Empress Halcyon: 1
  Sun Lance: 2
  Aegis Halo: 2
  Brass Gunners: 2
  Royal Mint: 3
  Star Bastion: 2
  Mags Harrow: 3
