id: collect-evidence-needs-enough-mana-value
title: Evidence is collected by exiling cards with enough mana value, which the spell remembers
why: >-
  The Giant alone comes to 4. With the Bears it is 6, so the Inspector's ability triggers.
rules: [701.59a, 701.59c]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Forest], hand: [Vitu-Ghazi Inspector], graveyard: [Hill Giant, Grizzly Bears, Shock]}
  bob: {}
script:
  - cast: Vitu-Ghazi Inspector
    choices: [{may: true}, {pick: [Hill Giant, Grizzly Bears], refuse: [[Hill Giant]]}]
  - resolve: all
expect:
  objects: {Vitu-Ghazi Inspector: {counters: {+1/+1: 1}}}
  players: {alice: {life: 22, graveyard: [Shock], exile: [Hill Giant, Grizzly Bears]}}
