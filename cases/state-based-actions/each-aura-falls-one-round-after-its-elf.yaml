id: each-aura-falls-one-round-after-its-elf
title: Two enchanted Elves and their Auras leave over three rounds
why: >-
  Each round sees what the one before it left. The first Aura goes with Heedless One, and the second needs a
  third round.
rules: [704.3, 704.5g, 704.5m]
claims: [sbe.elves-auras, sbe.loop, faq.loop]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - Llanowar Elves
      - Heedless One
      - {card: One with Nature, as: first, attached_to: Llanowar Elves}
      - {card: One with Nature, as: second, attached_to: Heedless One}
  bob: {battlefield: [Mountain, Forest], hand: [Simoon]}
script:
  - cast: Simoon
    targets: [alice]
  - resolve: top
expect:
  objects:
    Llanowar Elves: {zone: graveyard}
    Heedless One: {zone: graveyard}
    first: {zone: graveyard}
    second: {zone: graveyard}
  priority: alice
  sba_rounds:
    - {lethal-damage: [Llanowar Elves]}
    - {lethal-damage: [Heedless One], aura-falls: [first]}
    - {aura-falls: [second]}
