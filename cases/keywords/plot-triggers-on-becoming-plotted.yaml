id: plot-triggers-on-becoming-plotted
title: A card that is plotted becomes plotted in exile, which can trigger its ability
why: The Sharpshooter deals 2 damage from there.
rules: [702.170a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain], hand: [Longhorn Sharpshooter]}
  bob: {}
script:
  - {special: plot, card: Longhorn Sharpshooter, choices: [{targets: [bob]}]}
  - resolve: all
expect:
  objects: {Longhorn Sharpshooter: {zone: exile}}
  players: {bob: {life: 18}}
