id: elf-death-makes-damage-on-heedless-one-lethal
title: One damage each kills Llanowar Elves and then Heedless One
why: >-
  Heedless One shrinks to 1/1 when the other Elf dies. The check is repeated before anyone has priority, and
  its damage is now lethal.
rules: [704.3, 704.5g]
claims: [sbe.elves-damage, sbe.loop, faq.loop]
editions: {from: 2000}
players:
  alice: {battlefield: [Llanowar Elves, Heedless One]}
  bob: {battlefield: [Mountain, Forest], hand: [Simoon]}
script:
  - cast: Simoon
    targets: [alice]
  - resolve: top
expect:
  objects: {Llanowar Elves: {zone: graveyard}, Heedless One: {zone: graveyard}}
  priority: alice
  sba_rounds: [{lethal-damage: [Llanowar Elves]}, {lethal-damage: [Heedless One]}]
