name: Myr Battlesphere
type: Artifact Creature - Myr Construct
cost: '{7}'
pt: 4/7
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face: {name: Myr, type: Artifact Creature - Myr, pt: 1/1}
    amount: 4
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: set_x
      amount: {kind: count, of: paid}
    - kind: apply
      what: self
      changes:
      - {kind: modify, power: x}
    - kind: deal_damage
      amount: x
      to:
        kind: fitting
        of: other
        fits:
          kind: filter
          any: [player, Planeswalker]
    cost:
      tap_others:
        kind: choose
        of:
          kind: filter
          all: [Myr]
          none: [tapped]
          controller: you
        any_number: true
  'on':
  - {event: attacks, subject: self}
