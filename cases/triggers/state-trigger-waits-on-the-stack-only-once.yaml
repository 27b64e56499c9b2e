id: state-trigger-waits-on-the-stack-only-once
title: A state trigger does not trigger again while it is on the stack, but does once countered
why: The Crocodile is still alone after Stifle, so a fresh trigger replaces the countered one.
rules: [603.8]
editions: {from: 2000}
players:
  alice: {battlefield: [4 Forest], hand: [Emperor Crocodile]}
  bob: {battlefield: [Island], hand: [Stifle]}
script:
  - cast: Emperor Crocodile
  - resolve: top
  - cast: Stifle
    targets: [{ability: Emperor Crocodile}]
  - expect: {stack: [Stifle, {ability: Emperor Crocodile}]}
  - resolve: top
  - expect: {stack: [{ability: Emperor Crocodile}], objects: {Emperor Crocodile: {zone: battlefield}}}
  - resolve: top
expect:
  stack: []
  objects: {Emperor Crocodile: {zone: graveyard}}
