id: emblem-comes-after-its-planeswalker-has-gone
title: A player gets an emblem from an ability whose cost took the planeswalker's last loyalty
why: Elspeth goes to the graveyard with the ability on the stack. It still resolves, and the emblem is Alice's alone.
rules: [114.2, 113.7a]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: "Elspeth, Knight-Errant", as: elspeth, counters: {loyalty: 8}}]}
  bob: {}
script:
  - {activate: elspeth, ability: 3}
  - expect: {objects: {elspeth: {zone: graveyard}}, players: {alice: {emblems: 0}}}
  - resolve: top
expect:
  players: {alice: {emblems: ["Elspeth, Knight-Errant"]}, bob: {emblems: 0}}
