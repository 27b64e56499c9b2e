name: Explosive Derailment
type: Instant
cost: '{R}'
abilities:
- {kind: keyword, name: spree}
- kind: spell
  modes:
  - effects:
    - kind: deal_damage
      amount: 4
      to: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [Creature]
    mana: '{2}'
  - effects:
    - kind: destroy
      what: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [Artifact]
    mana: '{2}'
  choose: [1, 2]
