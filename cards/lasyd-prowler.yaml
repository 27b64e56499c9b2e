name: Lasyd Prowler
type: Creature - Snake Ranger
cost: '{2}{G}{G}'
pt: 5/5
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: mill
      amount:
        kind: count
        of:
          kind: filter
          all: [Land]
          controller: you
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: activated
  effects:
  - kind: put_counters
    counter: +1/+1
    amount:
      kind: count
      of:
        kind: filter
        all: [Land, card]
        zone: graveyard
        owner: you
    'on': {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  cost: {mana: '{1}{G}', exile: self}
  zone: graveyard
  sorcery: true
