id: band-does-not-share-first-strike
title: Only the member of a band that has first strike deals damage early
why: The members stay separate creatures, each with its own abilities.
rules: [702.22g]
editions: {from: 2014}
players:
  alice: {battlefield: [Benalish Hero, Youthful Knight]}
  bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Benalish Hero, Youthful Knight]
    choices: [{bands: [[Benalish Hero, Youthful Knight]]}]
  - block: {Wall of Stone: Benalish Hero}
  - advance: first_strike_damage
  - expect: {objects: {Wall of Stone: {damage: 2}}}
  - advance: end_combat
expect:
  objects: {Wall of Stone: {damage: 3}}
  players: {bob: {life: 20}}
