name: Rashmi, Eternities Crafter
type: Legendary Creature - Elf Druid
cost: '{2}{G}{U}'
pt: 2/3
abilities:
- kind: triggered
  effects:
  - kind: remember
    what: {kind: top_of}
  - kind: if
    condition:
      kind: is
      of: remembered
      fits:
        kind: filter
        either:
        - kind: filter
          none: [Land]
          bounds:
          - stat: mana_value
            relation: <
            amount: {kind: stat, stat: mana_value, of: subject}
        - kind: filter
          all: [two faces]
    effects:
    - kind: cast
      what: remembered
      fits:
        kind: filter
        bounds:
        - stat: mana_value
          relation: <
          amount: {kind: stat, stat: mana_value, of: subject}
  - kind: move
    what: {kind: filter, zone: library, among: remembered}
    to: hand
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell]
      zone: stack
    player: you
  provided:
    kind: compare
    left:
      kind: tally
      'on':
        event: casts
        subject:
          kind: filter
          all: [spell]
          zone: stack
        player: you
      earlier: true
    relation: '='
    right: 0
