name: Wall of Roots
type: Creature - Plant Wall
cost: '{1}{G}'
pt: 0/5
keywords: [defender]
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [G]
  cost:
    put_counters: {counter: -0/-1}
  per_turn: 1
