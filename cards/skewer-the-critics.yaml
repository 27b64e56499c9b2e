name: Skewer the Critics
type: Sorcery
cost: '{2}{R}'
abilities:
- kind: keyword
  name: spectacle
  cost: {mana: '{R}'}
- kind: spell
  effects:
  - kind: deal_damage
    amount: 3
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
