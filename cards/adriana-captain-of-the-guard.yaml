name: Adriana, Captain of the Guard
type: Legendary Creature - Human Knight
cost: '{3}{R}{W}'
pt: 4/4
keywords: [melee]
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
    but: self
  changes:
  - kind: grant
    keywords: [melee]
