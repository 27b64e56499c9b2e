name: Hurricane
type: Sorcery
cost: '{X}{G}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: x
    to:
      kind: together
      of:
      - kind: filter
        all: [Creature, flying]
      - players
