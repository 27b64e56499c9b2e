id: prowl-ignores-a-type-gained-after-the-damage
title: Prowl stays closed when the attacker becomes a Rogue only after its damage
why: >-
  It was no Rogue or Faerie when it dealt combat damage, so the full cost must be paid.
rules: [702.76a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, Imagecrafter, 4 Island]
    hand: [Latchkey Faerie]
  bob: {}
script:
  - attack: [Grizzly Bears]
  - advance: main2
  - activate: Imagecrafter
    targets: [Grizzly Bears]
  - resolve: all
    choices: [{type: Rogue}]
  - cast: Latchkey Faerie
    costs: [prowl]
    illegal: true
  - cast: Latchkey Faerie
  - resolve: all
expect:
  objects: {Latchkey Faerie: {zone: battlefield}}
  players: {alice: {hand: 0}, bob: {life: 18}}
