id: phasing-out-trigger-looks-back
title: Teferi's Imp triggers on its own phasing out
why: A phased-out permanent is treated as absent, so the game uses the moment before.
rules: [603.10b]
editions: {from: 2014}
start: {step: end, active: bob}
players:
  alice: {battlefield: [Teferi's Imp], hand: [Grizzly Bears]}
  bob: {}
script:
  - advance: upkeep
  - expect: {stack: [{ability: Teferi's Imp}], objects: {Teferi's Imp: {phased_out: true}}}
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
