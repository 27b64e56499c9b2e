name: Brand
type: Instant
cost: '{R}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what:
      kind: filter
      all: [permanent]
      owner: you
    changes:
    - {kind: control}
    duration: forever
- kind: keyword
  name: cycling
  cost: {mana: '{2}'}
