name: Pentad Prism
type: Artifact
cost: '{2}'
keywords: [sunburst]
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [W, U, B, R, G]
  cost:
    remove_counters: {counter: charge}
