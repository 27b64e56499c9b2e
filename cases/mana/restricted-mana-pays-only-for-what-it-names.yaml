id: restricted-mana-pays-only-for-what-it-names
title: The mana of Mishra's Workshop pays for an artifact spell and for nothing else
why: The restriction stays with the mana in the pool. Neither another spell nor an artifact's ability can use it.
rules: ["106.6"]
editions: {from: 2014}
players:
  alice:
    battlefield: [Mishra's Workshop, Forest, Voltaic Key]
    hand: [Grizzly Bears, Bonesplitter]
  bob: {}
script:
  - activate: Mishra's Workshop
  - {cast: Grizzly Bears, illegal: true}
  - {activate: Voltaic Key, targets: [Voltaic Key], pay: [], illegal: true}
  - {cast: Bonesplitter, pay: []}
expect:
  stack: [Bonesplitter]
  objects: {Forest: {tapped: false}}
  players: {alice: {mana: CC}}
