id: bonus-for-untapped-creatures-ends-on-tapping
title: A creature loses Castle's bonus as it taps to pay a cost
why: A static ability applies at each moment to whatever fits it then.
rules: [611.3a]
editions: {from: 2000}
players:
  alice: {battlefield: [Castle, Prodigal Sorcerer]}
  bob: {}
script:
  - expect: {objects: {Prodigal Sorcerer: {pt: 1/3}}}
  - {activate: Prodigal Sorcerer, targets: [bob]}
expect:
  objects: {Prodigal Sorcerer: {pt: 1/1}}
