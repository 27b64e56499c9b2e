id: granted-ability-keeps-its-timing
title: An ability that is granted with a limit on its timing has that limit
why: >-
  The instruction is part of what the creature gains.
rules: [113.10a]
editions: {from: 2026}
start: {step: upkeep}
cards:
  - name: Slow Study
    cost: '{U}'
    type: Enchantment
    text: 'Creatures you control have "{T}: You gain 1 life. Activate only as a sorcery."'
players:
  alice:
    battlefield: [Slow Study, Grizzly Bears]
  bob: {}
script:
  - activate: Grizzly Bears
    illegal: true
  - advance: main1
  - activate: Grizzly Bears
  - resolve: all
expect:
  players: {alice: {life: 21}}
