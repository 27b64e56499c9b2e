id: losing-banding-takes-no-other-keyword
title: A creature that Tolaria strips of banding keeps its other keywords
why: Only the two forms of banding go together.
rules: [613.1f]
editions: {from: 2014}
start: {step: upkeep}
players:
  alice: {battlefield: [Tolaria, Mesa Pegasus]}
  bob: {}
script:
  - {activate: Tolaria, ability: 2, targets: [Mesa Pegasus]}
  - resolve: all
expect:
  objects: {Mesa Pegasus: {has: [flying], lacks: [banding]}}
