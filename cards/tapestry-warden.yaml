name: Tapestry Warden
type: Artifact Creature - Robot Soldier
cost: '{3}{G}'
pt: 3/4
keywords: [vigilance]
abilities:
- kind: rule
  rule: assigns_by_toughness
  what:
    kind: filter
    all: [Creature]
    controller: you
    where:
      kind: compare
      left: {kind: stat, stat: toughness, of: candidate}
      relation: '>'
      right: {kind: stat, stat: power, of: candidate}
- kind: rule
  rule: taps_for_more
  what:
    kind: filter
    all: [Creature]
    controller: you
    where:
      kind: compare
      left: {kind: stat, stat: toughness, of: candidate}
      relation: '>'
      right: {kind: stat, stat: power, of: candidate}
  other:
    kind: filter
    all: [station]
  amount:
    kind: sum
    of:
    - {kind: stat, stat: toughness, of: affected}
    - kind: times
      factor: -1
      of: {kind: stat, stat: power, of: affected}
