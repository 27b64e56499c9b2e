name: White Ward
type: Enchantment - Aura
cost: '{W}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: continuous
  what: host
  changes:
  - kind: grant
    keywords: [protection from white]
- {kind: rule, rule: stays_despite_protection}
