name: Mimic Vat
type: Artifact
cost: '{3}'
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: move, what: subject, to: exile, link: true}
    - kind: move
      what:
        kind: filter
        all: [card]
        zone: exile
        among: linked
        but: subject
      to: graveyard
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      none: [token]
    origin: battlefield
    destination: graveyard
- kind: activated
  effects:
  - kind: create_token
    copy_of:
      kind: choose
      of:
        kind: filter
        all: [card]
        zone: exile
        among: linked
  - {kind: remember, what: result}
  - kind: apply
    what: remembered
    changes:
    - kind: grant
      keywords: [haste]
    duration: forever
  - kind: delay
    ability:
      kind: triggered
      effects:
      - {kind: move, what: remembered, to: exile, link: true}
      'on':
      - {event: step, step: end}
  cost: {mana: '{3}', tap: true}
