name: Cosmic Intervention
type: Instant
cost: '{3}{W}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: replace
      'on':
        event: moves
        subject:
          kind: filter
          all: [permanent]
          controller: you
        origin: battlefield
        destination: graveyard
      to: exile
      effects:
      - {kind: remember, what: subject}
      - kind: delay
        ability:
          kind: triggered
          effects:
          - {kind: move, what: remembered, to: battlefield, controller: owner}
          'on':
          - {event: step, step: end}
- kind: keyword
  name: foretell
  cost: {mana: '{1}{W}'}
