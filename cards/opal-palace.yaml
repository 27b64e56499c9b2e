name: Opal Palace
type: Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: add_mana
    mana: [W, U, B, R, G]
    rider:
      spells:
        kind: filter
        all: [commander]
        owner: you
      effects:
      - kind: impose
        ability:
          kind: enters
          what: subject
          counters:
          - counter: +1/+1
            amount: {kind: command_casts, of: affected}
    like: commander_identity
  cost: {mana: '{1}', tap: true}
