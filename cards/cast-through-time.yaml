name: Cast Through Time
type: Enchantment
cost: '{4}{U}{U}{U}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [spell]
    any: [Instant, Sorcery]
    zone: stack
    controller: you
  changes:
  - kind: grant
    keywords: [rebound]
