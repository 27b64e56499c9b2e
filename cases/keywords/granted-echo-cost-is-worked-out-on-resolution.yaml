id: granted-echo-cost-is-worked-out-on-resolution
title: An echo cost that depends on life is worked out when it is paid
why: Alice has 5 life as echo triggers and 2 as it resolves, so her two lands pay it.
rules: [702.1b, 702.30a]
examples: [702.1b/1]
editions: {from: 2026}
cards:
  - {name: Hungry Hellion, cost: "{0}", type: Creature - Hellion, pt: 4/4, text: "This creature has echo {X}, where X is your life total."}
players:
  alice: {life: 5, battlefield: [2 Mountain], hand: [Hungry Hellion]}
  bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - cast: Hungry Hellion
  - resolve: all
  - {advance: upkeep, turn: 2}
  - {cast: Lightning Bolt, targets: [alice]}
  - {resolve: all, choices: [{may: true}]}
expect:
  objects: {Hungry Hellion: {zone: battlefield}}
  players: {alice: {life: 2}}
