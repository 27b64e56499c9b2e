id: renown-twice-gives-counters-once
title: Of two instances of renown, only the first to resolve does anything
why: Both trigger. When the second resolves, the Freeblade is renowned already.
rules: [702.112c]
editions: {from: 2026}
players:
  alice: {battlefield: [Topan Freeblade, "Aragorn, Hornburg Hero"]}
  bob: {}
script:
  - attack: [Topan Freeblade]
  - advance: first_strike_damage
  - expect: {stack: 2, players: {bob: {life: 18}}}
  - resolve: all
expect:
  objects: {Topan Freeblade: {counters: {+1/+1: 1}}}
