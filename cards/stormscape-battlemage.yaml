name: Stormscape Battlemage
type: Creature - Metathran Wizard
cost: '{2}{U}'
pt: 2/2
abilities:
- kind: keyword
  name: kicker
  cost: {mana: '{W}'}
- kind: keyword
  name: kicker
  cost: {mana: '{2}{B}'}
- kind: triggered
  effects:
  - {kind: gain_life, amount: 3}
  'on':
  - {event: moves, subject: self, destination: battlefield}
  condition:
    kind: all_of
    of:
    - {kind: paid, cost: kicker}
    - kind: not
      of: {kind: paid, cost: second kicker}
- kind: triggered
  effects:
  - kind: destroy
    what: {kind: target}
    regenerate: false
  targets:
  - fits:
      kind: filter
      all: [Creature]
      none: [black]
  'on':
  - {event: moves, subject: self, destination: battlefield}
  condition:
    kind: any_of
    of:
    - {kind: compare, left: times_kicked, relation: '>=', right: 2}
    - {kind: paid, cost: second kicker}
