id: no-commander-means-no-color-identity
title: Command Tower makes nothing for a player without a commander
why: >-
  The colors that it asks about are undefined, so that part of the ability does nothing.
rules: [903.4f]
editions: {from: 2026}
players:
  alice:
    battlefield: [Command Tower]
  bob: {}
script:
  - activate: Command Tower
expect:
  objects: {Command Tower: {tapped: true}}
  players: {alice: {mana: ''}}
