name: Mana Drain
type: Instant
cost: '{U}{U}'
abilities:
- kind: spell
  effects:
  - kind: counter
    what: {kind: target}
  - kind: delay
    ability:
      kind: triggered
      effects:
      - kind: add_mana
        mana: [C]
        amount:
          kind: stat
          stat: mana_value
          of: {kind: target}
      'on':
      - {event: step, player: you, step: main}
  targets:
  - fits:
      kind: filter
      all: [spell]
      zone: stack
