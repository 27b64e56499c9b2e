name: Arc Blade
type: Sorcery
cost: '{3}{R}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 2
    to: {kind: target}
  - kind: move
    what: self
    to: exile
    counters:
    - {counter: time, amount: 3}
  targets:
  - fits:
      kind: filter
      all: [any target]
- kind: keyword
  name: suspend
  cost: {mana: '{2}{R}'}
  amount: 3
