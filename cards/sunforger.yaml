name: Sunforger
type: Artifact - Equipment
cost: '{3}'
abilities:
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 4}
- kind: activated
  effects:
  - kind: search
    fits:
      kind: filter
      all: [Instant, card]
      any: [red, white]
      bounds:
      - {stat: mana_value, relation: <=, amount: 4}
  - {kind: remember, what: result}
  - {kind: cast, what: remembered, optional: false}
  - {kind: shuffle}
  cost:
    mana: '{R}{W}'
    action: {kind: attach, to: null}
- kind: keyword
  name: equip
  cost: {mana: '{3}'}
