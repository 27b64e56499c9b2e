name: Jilt
type: Instant
cost: '{1}{U}'
abilities:
- kind: keyword
  name: kicker
  cost: {mana: '{1}{R}'}
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: hand
  - kind: if
    condition: {kind: paid, cost: kicker}
    effects:
    - kind: deal_damage
      amount: 2
      to: {kind: target, slot: 2}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  - fits:
      kind: filter
      all: [Creature]
    another: true
    condition: {kind: paid, cost: kicker}
