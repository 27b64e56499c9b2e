name: Increasing Vengeance
type: Instant
cost: '{R}{R}'
abilities:
- kind: spell
  effects:
  - kind: copy_spell
    what: {kind: target}
    amount:
      kind: depending
      condition: {kind: cast_from, zone: graveyard}
      then: 2
      otherwise: 1
  targets:
  - fits:
      kind: filter
      all: [spell]
      any: [Instant, Sorcery]
      zone: stack
      controller: you
- kind: keyword
  name: flashback
  cost: {mana: '{3}{R}{R}'}
