id: cumulative-upkeep-counts-the-new-age-counter
title: Illusionary Forces with one age counter costs two mana in the next upkeep
why: The instructions are followed in order, so the new counter is there when the cost is counted.
rules: [608.2c, 702.24a]
editions: {from: 2014}
start: {step: end}
players:
  alice: {}
  bob: {battlefield: [{card: Illusionary Forces, counters: {age: 1}}, 2 Island]}
script:
  - advance: upkeep
  - resolve: top
    choices: [{may: true}]
expect:
  objects: {Illusionary Forces: {counters: {age: 2}}, Island: {tapped: true}}
