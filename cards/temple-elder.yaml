name: Temple Elder
type: Creature - Human Cleric
cost: '{2}{W}'
pt: 1/2
abilities:
- kind: activated
  effects:
  - {kind: gain_life, amount: 1}
  cost: {tap: true}
  condition:
    kind: all_of
    of:
    - your_turn
    - {kind: during, step: declare_attackers, when: before}
