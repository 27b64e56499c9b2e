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
          none: [Land]
          zone: hand
          owner: you
          bounds:
          - {stat: mana_value, relation: <=, amount: 3}
      optional: false
