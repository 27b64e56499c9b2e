name: No Mercy
type: Enchantment
cost: '{2}{B}{B}'
abilities:
- kind: triggered
  effects:
  - {kind: destroy, what: subject}
  'on':
  - event: damage
    subject:
      kind: filter
      all: [Creature]
    other: you
