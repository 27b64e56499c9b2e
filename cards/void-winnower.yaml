name: Void Winnower
type: Creature - Eldrazi
cost: '{9}'
pt: 11/9
abilities:
- kind: rule
  rule: cant_be_cast
  what:
    kind: filter
    all: [even mana value]
    zone: stack
    controller: opponents
- kind: rule
  rule: cant_block
  what:
    kind: filter
    all: [Creature, even mana value]
    controller: opponents
