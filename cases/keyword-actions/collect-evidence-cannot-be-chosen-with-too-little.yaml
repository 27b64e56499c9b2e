id: collect-evidence-cannot-be-chosen-with-too-little
title: A player with too little in the graveyard cannot choose to collect evidence
why: >-
  The Bears come to 2 of the 3 that are needed. Nothing is exiled, and no counter is put.
rules: [701.59b]
editions: {from: 2026}
players:
  alice: {battlefield: [Sample Collector], graveyard: [Grizzly Bears]}
  bob: {}
script:
  - attack: [Sample Collector]
  - resolve: all
    choices: [{may: true, optional: true}]
expect:
  objects: {Sample Collector: {counters: {}}, Grizzly Bears: {zone: graveyard}}
