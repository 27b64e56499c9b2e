name: Deflecting Palm
type: Instant
cost: '{R}{W}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: prevent
      source:
        kind: choose
        of:
          kind: filter
          either:
          - {kind: filter}
          - kind: filter
            all: [spell]
            zone: stack
      to: you
      once: true
      effects:
      - kind: if
        condition: {kind: compare, left: that_much, relation: '>', right: 0}
        effects:
        - kind: deal_damage
          amount: that_much
          to: {kind: controller_of, of: subject}
