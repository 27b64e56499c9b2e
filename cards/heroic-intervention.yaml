name: Heroic Intervention
type: Instant
cost: '{1}{G}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what:
      kind: filter
      all: [permanent]
      controller: you
    changes:
    - kind: grant
      keywords: [hexproof, indestructible]
