id: becoming-a-creature-replaces-the-card-type
title: Sarkhan the Masterless makes Jace a Dragon creature that is no longer a planeswalker
why: An effect that sets a card type, without saying that others stay, replaces them and their subtypes.
rules: [205.1a, 613.1d]
editions: {from: 2019}
players:
  alice: {battlefield: [Sarkhan the Masterless, Jace Beleren]}
  bob: {}
script:
  - activate: Sarkhan the Masterless
  - resolve: top
expect:
  objects: {Jace Beleren: {pt: 4/4, types: [Creature], subtypes: [Dragon], supertypes: [Legendary]}}
