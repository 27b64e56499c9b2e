name: Isochron Scepter
type: Artifact
cost: '{2}'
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
          all: [Instant, card]
          zone: hand
          owner: you
          bounds:
          - {stat: mana_value, relation: <=, amount: 2}
      to: exile
      link: true
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: activated
  effects:
  - kind: may
    effects:
    - {kind: remember, what: linked}
    - {kind: cast, what: remembered, copy: true}
  cost: {mana: '{2}', tap: true}
