name: Ticking Gnomes
type: Artifact Creature - Gnome
cost: '{3}'
pt: 3/3
abilities:
- kind: keyword
  name: echo
  cost: {mana: '{3}'}
- kind: activated
  effects:
  - kind: deal_damage
    amount: 1
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
  cost: {sacrifice: self}
