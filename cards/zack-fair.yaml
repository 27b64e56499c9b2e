name: Zack Fair
type: Legendary Creature - Human Soldier
cost: '{W}'
pt: 0/1
abilities:
- kind: enters
  counters:
  - {counter: +1/+1}
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: grant
      keywords: [indestructible]
  - kind: hand_over_counters
    to: {kind: target}
  - kind: attach
    to: {kind: target}
    what:
      kind: choose
      of:
        kind: fitting
        of: worn
        fits:
          kind: filter
          all: [Equipment]
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: you
  cost: {mana: '{1}', sacrifice: self}
