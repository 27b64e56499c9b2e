id: blocker-out-of-range-triggers-only-becomes-blocked
title: A blocker out of range triggers "becomes blocked", but not "becomes blocked by a creature"
why: The Bears are in Dave's range and the Giant is not. Only the second event includes the Giant.
rules: [801.7]
examples: [801.7/1]
editions: {from: 2014}
range_of_influence: 1
cards:
  - name: Watchful Mark
    cost: "{W}"
    type: Enchantment - Aura
    text: "Enchant creature\nWhenever enchanted creature becomes blocked by a creature, you gain 3 life."
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Hill Giant]}
  carol: {}
  dave:
    battlefield:
      - {card: Bestial Fury, attached_to: Grizzly Bears}
      - {card: Watchful Mark, attached_to: Grizzly Bears}
script:
  - attack: {Grizzly Bears: bob}
  - block: {Hill Giant: Grizzly Bears}
expect:
  stack: [{ability: Bestial Fury}]
