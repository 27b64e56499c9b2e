name: Kolaghan's Command
type: Instant
cost: '{1}{B}{R}'
abilities:
- kind: spell
  modes:
  - effects:
    - kind: move
      what: {kind: target}
      to: hand
    targets:
    - fits:
        kind: filter
        all: [Creature, card]
        zone: graveyard
        owner: you
  - effects:
    - kind: discard
      who: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [player]
  - effects:
    - kind: destroy
      what: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [Artifact]
  - effects:
    - kind: deal_damage
      amount: 2
      to: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [any target]
  choose: [2, 2]
