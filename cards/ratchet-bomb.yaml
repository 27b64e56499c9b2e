name: Ratchet Bomb
type: Artifact
cost: '{2}'
abilities:
- kind: activated
  effects:
  - {kind: put_counters, counter: charge}
  cost: {tap: true}
- kind: activated
  effects:
  - kind: destroy
    what:
      kind: filter
      all: [permanent]
      none: [Land]
      bounds:
      - stat: mana_value
        relation: '='
        amount: {kind: counters_on, counter: charge}
  cost: {tap: true, sacrifice: self}
