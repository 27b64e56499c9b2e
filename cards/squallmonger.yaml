name: Squallmonger
type: Creature - Monger
cost: '{3}{G}'
pt: 3/3
abilities:
- kind: activated
  effects:
  - kind: deal_damage
    amount: 1
    to:
      kind: together
      of:
      - kind: filter
        all: [Creature, flying]
      - players
  cost: {mana: '{2}'}
  activators: players
