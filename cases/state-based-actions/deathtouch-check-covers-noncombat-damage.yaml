id: deathtouch-check-covers-noncombat-damage
title: A creature with deathtouch kills with the damage that Rabid Bite has it deal
why: The check asks only what dealt the damage, not whether it was dealt in combat.
rules: [704.5h]
editions: {from: 2014}
players:
  alice: {battlefield: [Typhoid Rats, 2 Forest], hand: [Rabid Bite]}
  bob: {battlefield: [Craw Wurm]}
script:
  - cast: Rabid Bite
    targets: [Typhoid Rats, Craw Wurm]
  - resolve: top
expect:
  objects: {Craw Wurm: {zone: graveyard}, Typhoid Rats: {zone: battlefield}}
