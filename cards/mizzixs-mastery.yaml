name: Mizzix's Mastery
type: Sorcery
cost: '{3}{R}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - {kind: cast, what: result, copy: true}
  - {kind: move, what: self, to: exile}
  targets:
  - fits:
      kind: filter
      all: [card]
      any: [Instant, Sorcery]
      zone: graveyard
      owner: you
- kind: keyword
  name: overload
  cost: {mana: '{5}{R}{R}{R}'}
- kind: spell
  effects:
  - kind: move
    what:
      kind: filter
      all: [card]
      any: [Instant, Sorcery]
      zone: graveyard
      owner: you
    to: exile
  - {kind: cast, what: result, copy: true}
  - {kind: move, what: self, to: exile}
  with_cost: overload
