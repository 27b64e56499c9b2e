name: Coat of Arms
type: Artifact
cost: '{5}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
  changes:
  - kind: modify
    power:
      kind: count
      of:
        kind: filter
        all: [Creature]
        but: affected
        shares: {what: creature_types, of: affected}
    toughness:
      kind: count
      of:
        kind: filter
        all: [Creature]
        but: affected
        shares: {what: creature_types, of: affected}
