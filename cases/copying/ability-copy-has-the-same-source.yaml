id: ability-copy-has-the-same-source
title: A copy of an ability means the same source as the original
why: The Fiend that triggered gets both bonuses.
rules: [707.10b]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain, Kiln Fiend, Strionic Resonator], hand: [Shock]}
  bob: {}
script:
  - {cast: Shock, targets: [bob]}
  - {activate: Strionic Resonator, targets: [{ability: Kiln Fiend}]}
  - resolve: all
expect:
  objects: {Kiln Fiend: {pt: 7/2}}
  players: {bob: {life: 18}}
