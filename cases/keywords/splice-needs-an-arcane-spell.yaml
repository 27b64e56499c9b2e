id: splice-needs-an-arcane-spell
title: A card with splice onto Arcane cannot join another kind of spell
why: Shock is not Arcane, so Glacial Ray can be spliced only onto Lava Spike.
rules: [702.47a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain], hand: [Shock, Lava Spike, Glacial Ray]}
  bob: {}
script:
  - {cast: Shock, costs: [splice], targets: [bob, bob], choices: [{pick: [Glacial Ray]}], illegal: true}
  - {cast: Lava Spike, costs: [splice], targets: [bob, bob], choices: [{pick: [Glacial Ray], optional: true}]}
  - resolve: all
expect:
  players: {bob: {life: 15}}
