name: Mass Diminish
type: Sorcery
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
      controller: {kind: target}
    changes:
    - {kind: set_size, power: 1, toughness: 1}
    duration: your_next_turn
  targets:
  - fits:
      kind: filter
      all: [player]
- kind: keyword
  name: flashback
  cost: {mana: '{3}{U}'}
