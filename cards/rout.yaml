name: Rout
type: Sorcery
cost: '{3}{W}{W}'
abilities:
- kind: rule
  rule: cast_as_instant
  cost: {mana: '{2}'}
  zone: stack
- kind: spell
  effects:
  - kind: destroy
    what:
      kind: filter
      all: [Creature]
    regenerate: false
