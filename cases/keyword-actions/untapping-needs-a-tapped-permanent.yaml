id: untapping-needs-a-tapped-permanent
title: Only a tapped permanent becomes untapped
why: >-
  Of Alice's two creatures only the Bears are tapped, so the Orb mills her one card.
rules: [701.26b]
editions: {from: 2026}
players:
  alice: {mana: G, battlefield: [Mesmeric Orb, {card: Grizzly Bears, tapped: true}, Hill Giant], hand: [Vitalize]}
  bob: {}
script:
  - cast: Vitalize
  - resolve: all
expect:
  objects: {Grizzly Bears: {tapped: false}}
  players: {alice: {library: 9}}
