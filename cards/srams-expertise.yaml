name: Sram's Expertise
type: Sorcery
cost: '{2}{W}{W}'
abilities:
- kind: spell
  effects:
  - kind: create_token
    face: {name: Servo, type: Artifact Creature - Servo, pt: 1/1}
    amount: 3
  - kind: may
    effects:
    - kind: cast
      what:
        kind: choose
        of:
          kind: filter
          zone: hand
          owner: you
          either:
          - kind: filter
            none: [Land]
            bounds:
            - {stat: mana_value, relation: <=, amount: 3}
          - kind: filter
            all: [two faces]
      optional: false
      fits:
        kind: filter
        bounds:
        - {stat: mana_value, relation: <=, amount: 3}
