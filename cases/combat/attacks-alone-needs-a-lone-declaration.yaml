id: attacks-alone-needs-a-lone-declaration
title: Rogue Kavu gets its bonus when it is the only attacker declared
why: Creatures that stay home do not count against attacking alone.
rules: [506.5, 508.3a]
editions: {from: 2000}
players:
  alice: {battlefield: [Rogue Kavu, Grizzly Bears]}
  bob: {}
script:
  - attack: [Rogue Kavu]
  - advance: end_combat
expect:
  players: {bob: {life: 17}}
