name: Pestilence
type: Enchantment
cost: '{2}{B}{B}'
abilities:
- kind: triggered
  effects:
  - {kind: sacrifice, what: self}
  'on':
  - {event: step, step: end}
  condition:
    kind: not
    of:
      kind: exists
      of:
        kind: filter
        all: [Creature]
- kind: activated
  effects:
  - kind: deal_damage
    amount: 1
    to:
      kind: together
      of:
      - kind: filter
        all: [Creature]
      - players
  cost: {mana: '{B}'}
