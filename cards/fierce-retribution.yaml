name: Fierce Retribution
type: Instant
cost: '{1}{W}'
abilities:
- kind: keyword
  name: cleave
  cost: {mana: '{5}{W}'}
- kind: spell
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [attacking, Creature]
- kind: spell
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  with_cost: cleave
