id: plotting-needs-an-empty-stack
title: A card is plotted only with an empty stack
why: >-
  The special action is refused while Shock waits.
rules: [116.2k]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mountain, 4 Island]
    hand: [Shock, Djinn of Fool's Fall]
  bob: {}
script:
  - cast: Shock
    targets: [bob]
  - special: plot
    card: Djinn of Fool's Fall
    illegal: true
  - resolve: all
  - special: plot
    card: Djinn of Fool's Fall
expect:
  objects: {Djinn of Fool's Fall: {zone: exile}}
  stack: 0
  players: {bob: {life: 18}}
