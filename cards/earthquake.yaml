name: Earthquake
type: Sorcery
cost: '{X}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: x
    to:
      kind: together
      of:
      - kind: filter
        all: [Creature]
        none: [flying]
      - players
