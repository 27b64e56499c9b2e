id: stun-counter-replaces-an-untap
title: In the untap step a tapped creature loses one stun counter and stays tapped
why: Each untap costs one counter. An untapped creature would not become untapped, so it keeps its own.
rules: [122.1d]
editions: {from: 2026}
start: {step: end}
players:
  alice: {}
  bob:
    battlefield:
      - {card: Grizzly Bears, tapped: true, counters: {stun: 2}}
      - {card: Gray Ogre, counters: {stun: 1}}
      - {card: Hill Giant, tapped: true}
script:
  - advance: upkeep
expect:
  objects:
    Grizzly Bears: {tapped: true, counters: {stun: 1}}
    Gray Ogre: {tapped: false, counters: {stun: 1}}
    Hill Giant: {tapped: false}
