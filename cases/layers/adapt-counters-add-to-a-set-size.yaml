id: adapt-counters-add-to-a-set-size
title: Pteramander is set to 0/2, adapts, and is 4/6
why: Counters are applied after the effect that sets power and toughness, so all four count.
rules: [613.4b, 613.4c]
claims: [layers.counters]
editions: {from: 2019}
players:
  alice: {battlefield: [Pteramander, 8 Island]}
  bob: {battlefield: [Sorceress Queen]}
script:
  - activate: Sorceress Queen
    targets: [Pteramander]
  - resolve: all
  - activate: Pteramander
  - resolve: all
expect:
  objects: {Pteramander: {pt: 4/6, counters: {+1/+1: 4}}}
