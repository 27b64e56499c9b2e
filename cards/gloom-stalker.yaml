name: Gloom Stalker
type: Creature - Dwarf Ranger
cost: '{2}{W}'
pt: 2/3
abilities:
- kind: continuous
  changes:
  - kind: grant
    keywords: [double strike]
  condition:
    kind: compare
    left: {kind: completed_dungeons}
    relation: '>'
    right: 0
