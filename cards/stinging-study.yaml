name: Stinging Study
type: Instant
cost: '{4}{B}'
abilities:
- kind: spell
  effects:
  - kind: set_x
    amount:
      kind: stat
      stat: mana_value
      of:
        kind: choose
        of:
          kind: filter
          all: [commander]
          owner: you
          either:
          - {kind: filter}
          - {kind: filter, zone: command}
  - {kind: draw, amount: x}
  - {kind: lose_life, amount: x}
