name: Grafdigger's Cage
type: Artifact
cost: '{1}'
abilities:
- kind: rule
  rule: cant_enter
  what:
    kind: filter
    all: [Creature, card]
    among:
      kind: filter
      either:
      - {kind: filter, zone: graveyard}
      - {kind: filter, zone: library}
- kind: rule
  rule: cant_be_cast
  what:
    kind: filter
    all: [spell]
    zone: stack
    where:
      kind: any_of
      of:
      - {kind: cast_from, zone: graveyard, of: candidate}
      - {kind: cast_from, zone: library, of: candidate}
