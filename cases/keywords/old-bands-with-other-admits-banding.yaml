id: old-bands-with-other-admits-banding
title: A creature with banding can join two legends that band with other legends
why: The old rule opens such a band to anything with plain banding.
rules: [502.11b]
editions: {from: 2003, until: 2003}
players:
  alice: {battlefield: [Jasmine Boreal, Tobias Andrion, Benalish Hero, Cathedral of Serra]}
  bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Jasmine Boreal, Tobias Andrion, Benalish Hero]
    choices: [{bands: [[Jasmine Boreal, Tobias Andrion, Benalish Hero]]}]
  - block: {Wall of Stone: Benalish Hero}
  - advance: end_combat
expect:
  objects: {Wall of Stone: {zone: graveyard}}
  players: {bob: {life: 20}}
