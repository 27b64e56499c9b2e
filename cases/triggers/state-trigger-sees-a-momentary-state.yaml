id: state-trigger-sees-a-momentary-state
title: A state trigger notices a state that lasts only for part of a resolution
why: The Crocodile is alone while Cloudshift has the Bears in exile. Their return does not undo the trigger.
rules: [603.8]
examples: [603.8/1]
editions: {from: 2000}
players:
  alice: {battlefield: [Emperor Crocodile, Grizzly Bears, Plains], hand: [Cloudshift]}
  bob: {}
script:
  - cast: Cloudshift
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Emperor Crocodile: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}
