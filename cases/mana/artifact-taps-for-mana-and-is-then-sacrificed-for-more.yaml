id: artifact-taps-for-mana-and-is-then-sacrificed-for-more
title: Sol Ring is tapped and then sacrificed to Krark-Clan Ironworks within one payment
why: Any number of mana abilities may be activated during a payment, one after the other. Each gives two mana.
rules: [601.2g, 605.3a]
editions: {from: 2014}
players:
  alice: {battlefield: [Sol Ring, Krark-Clan Ironworks], hand: [Juggernaut]}
  bob: {}
script:
  - cast: Juggernaut
    pay: [Sol Ring, Krark-Clan Ironworks]
    choices: [{pick: [Sol Ring]}]
expect:
  stack: [Juggernaut]
  objects: {Sol Ring: {zone: graveyard}, Krark-Clan Ironworks: {zone: battlefield}}
