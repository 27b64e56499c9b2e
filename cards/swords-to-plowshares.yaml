name: Swords to Plowshares
type: Instant
cost: '{W}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - kind: gain_life
    amount:
      kind: stat
      stat: power
      of: {kind: target}
    who:
      kind: controller_of
      of: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
