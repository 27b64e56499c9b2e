name: Whispersilk Cloak
type: Artifact - Equipment
cost: '{3}'
abilities:
- {kind: rule, rule: cant_be_blocked, what: host}
- kind: continuous
  what: host
  changes:
  - kind: grant
    keywords: [shroud]
- kind: keyword
  name: equip
  cost: {mana: '{2}'}
