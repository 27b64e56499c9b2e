name: Kellan Joins Up
type: Legendary Enchantment
cost: '{G}{W}{U}'
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: move
      what:
        kind: choose
        of:
          kind: filter
          all: [card]
          none: [Land]
          zone: hand
          owner: you
          bounds:
          - {stat: mana_value, relation: <=, amount: 3}
      to: exile
    - {kind: remember, what: result}
    - {kind: become_plotted, what: remembered}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - kind: put_counters
    counter: +1/+1
    'on':
      kind: filter
      all: [Creature]
      controller: you
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Legendary, Creature]
      controller: you
    destination: battlefield
