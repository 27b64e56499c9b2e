name: Thousand-Year Storm
type: Enchantment
cost: '{4}{U}{R}'
abilities:
- kind: triggered
  effects:
  - kind: copy_spell
    what: subject
    amount:
      kind: tally
      'on':
        event: casts
        subject:
          kind: filter
          all: [spell]
          any: [Instant, Sorcery]
          zone: stack
        player: you
      earlier: true
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell]
      any: [Instant, Sorcery]
      zone: stack
    player: you
