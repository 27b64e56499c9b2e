id: effect-keeps-some-permanents-tapped
title: Meekstone keeps a large creature tapped while the rest untap
why: An effect can exempt particular permanents from the untap.
rules: [502.3]
editions: {from: 2000}
start: {step: end, active: bob}
players:
  alice: {battlefield: [{card: Hill Giant, tapped: true}, {card: Grizzly Bears, tapped: true}]}
  bob: {battlefield: [Meekstone]}
script:
  - advance: upkeep
expect:
  objects: {Hill Giant: {tapped: true}, Grizzly Bears: {tapped: false}}
