id: stun-counter-replaces-an-untap-by-a-spell
title: Vitalize takes a creature's last stun counter and leaves it tapped
why: The counter replaces untapping of any kind, not only that of the untap step.
rules: [122.1d]
editions: {from: 2026}
players:
  alice:
    battlefield:
      - {card: Grizzly Bears, tapped: true, counters: {stun: 1}}
      - {card: Hill Giant, tapped: true}
      - Forest
    hand: [Vitalize]
  bob: {}
script:
  - cast: Vitalize
  - resolve: top
expect:
  objects: {Grizzly Bears: {tapped: true, counters: {}}, Hill Giant: {tapped: false}}
