name: Boros Charm
type: Instant
cost: '{R}{W}'
abilities:
- kind: spell
  modes:
  - effects:
    - kind: deal_damage
      amount: 4
      to: {kind: target}
    targets:
    - fits:
        kind: filter
        any: [player, Planeswalker]
  - effects:
    - kind: apply
      what:
        kind: filter
        all: [permanent]
        controller: you
      changes:
      - kind: grant
        keywords: [indestructible]
  - effects:
    - kind: apply
      what: {kind: target}
      changes:
      - kind: grant
        keywords: [double strike]
    targets:
    - fits:
        kind: filter
        all: [Creature]
