name: Rhox
type: Creature - Rhino Beast
cost: '{4}{G}{G}'
pt: 5/5
abilities:
- {kind: rule, rule: assigns_as_unblocked}
- kind: activated
  effects:
  - {kind: regenerate}
  cost: {mana: '{2}{G}'}
