id: regenerated-elf-keeps-heedless-one-alive
title: Regenerating Llanowar Elves saves Heedless One too
why: The Elves never leave, so Heedless One remains a 2/2 and its 1 damage is not lethal.
rules: [704.5g, 701.19a]
claims: [sbe.elves-regenerate]
editions: {from: 2000}
players:
  alice: {battlefield: [Llanowar Elves, Heedless One, Plains], hand: [Death Ward]}
  bob: {battlefield: [Mountain, Forest], hand: [Simoon]}
script:
  - cast: Simoon
    targets: [alice]
  - cast: Death Ward
    targets: [Llanowar Elves]
  - resolve: all
expect:
  objects:
    Llanowar Elves: {zone: battlefield, tapped: true, damage: 0}
    Heedless One: {zone: battlefield, pt: 2/2, damage: 1}
