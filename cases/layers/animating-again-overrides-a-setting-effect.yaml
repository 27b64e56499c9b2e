id: animating-again-overrides-a-setting-effect
title: Mishra's Factory that was set to 0/2 is 2/2 when it is animated again
why: The size that an animating ability gives is an ordinary setting effect, and the newest of them wins.
rules: [613.4b, 613.7b]
editions: {from: 2014}
players:
  alice: {battlefield: [Mishra's Factory, Forest, Island]}
  bob: {battlefield: [Sorceress Queen]}
script:
  - activate: Mishra's Factory
    ability: 2
    pay: [Forest]
  - resolve: all
  - activate: Sorceress Queen
    targets: [Mishra's Factory]
  - resolve: all
  - expect: {objects: {Mishra's Factory: {pt: 0/2}}}
  - activate: Mishra's Factory
    ability: 2
    pay: [Island]
  - resolve: all
expect:
  objects: {Mishra's Factory: {pt: 2/2}}
