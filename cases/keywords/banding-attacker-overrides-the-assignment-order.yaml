id: banding-attacker-overrides-the-assignment-order
title: A blocker's damage can be spread over a band with lethal damage to no member
why: No damage assignment order would allow one point on each, but banding sets the order aside.
rules: [702.21k]
editions: {from: 2014, until: 2019}
players:
  alice: {battlefield: [Benalish Infantry, Hill Giant]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - attack: [Benalish Infantry, Hill Giant]
    choices: [{bands: [[Benalish Infantry, Hill Giant]]}]
  - block: {Grizzly Bears: Benalish Infantry}
  - advance: end_combat
    choices: [{assign: {Benalish Infantry: 1, Hill Giant: 1}, source: Grizzly Bears, by: alice}]
expect:
  objects: {Benalish Infantry: {damage: 1}, Hill Giant: {damage: 1}, Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 20}}
