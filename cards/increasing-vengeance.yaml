name: Increasing Vengeance
type: Instant
cost: '{R}{R}'
abilities:
- kind: spell
  effects:
  - kind: if
    condition: {kind: cast_from, zone: graveyard}
    effects:
    - kind: copy_spell
      what: {kind: target}
      amount: 2
    otherwise:
    - kind: copy_spell
      what: {kind: target}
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
