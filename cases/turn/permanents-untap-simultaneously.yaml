id: permanents-untap-simultaneously
title: A tapped Winter Orb untaps together with all its controller's lands
why: >-
  What will untap is settled first, while the Orb is tapped and has no effect. Then everything untaps at
  once.
rules: [502.3]
editions: {from: 2000}
start: {step: end, active: bob}
players:
  alice:
    battlefield:
      - {card: Winter Orb, tapped: true}
      - {card: Forest, tapped: true}
      - {card: Island, tapped: true}
  bob: {}
script:
  - advance: upkeep
expect:
  objects: {Winter Orb: {tapped: false}, Forest: {tapped: false}, Island: {tapped: false}}
